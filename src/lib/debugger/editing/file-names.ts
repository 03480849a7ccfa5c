import { CODE_ENDING, isPath, MOST_FILES } from './files.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { InputError, quote } from '#lib/text/input-error.ts';

/** The path for a typed name, which may leave out `.ts`. Throws an `InputError` if it will not do. */
export function pathFor(typed: string, others: readonly string[]): string {
  const name = typed.trim().replace(/^\.\//, '');
  const path = /\.\w+$/.test(name) ? name : `${name}.ts`;
  if (!name) throw new InputError('Give the file a name, such as list.ts.');
  if (!isPath(path) || path.startsWith('#')) {
    throw new InputError(
      `${quote(name)} cannot be a file’s name. Use one like list.ts or list.js.`,
    );
  }
  if (others.includes(path)) throw new InputError(`There is already a file called ${quote(path)}.`);
  if (others.length >= MOST_FILES)
    throw new InputError(`A program has at most ${MOST_FILES} files.`);
  return path;
}

export function renamed(files: Files, from: string, to: string): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path === from ? to : path, text]),
  );
}

export function without(files: Files, removed: string): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => path !== removed));
}

/** The first file is the one that runs. This puts `main` there, or else a file that none imports. */
export function entryFirst(files: Files): Files {
  const paths = Object.keys(files).filter((path) => !path.endsWith('.json'));
  const texts = Object.values(files);
  const stem = (path: string): string => path.replace(CODE_ENDING, '');
  const specifiers = texts.flatMap((text) => text.match(/(?<=['"]\.\/)[^'"]+/g) ?? []).map(stem);
  const entry =
    paths.find((path) => stem(path) === 'main') ??
    paths.find((path) => !specifiers.includes(stem(path))) ??
    paths[0] ??
    Object.keys(files)[0];
  return { [entry]: files[entry], ...files };
}
