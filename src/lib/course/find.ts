import { readdirSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { noSuch } from './mistake.ts';
import { programName } from './program-name.ts';
import type { ChapterPlace } from './tags/resolver.ts';

/** The path of a file that a lesson names from its own folder, `programs/`, `games/` or `lib/`. */
export function findFile(name: string, { folder }: ChapterPlace): string {
  const bases = /^(#|content\/)/.test(name)
    ? ['']
    : [folder, `${folder}/programs`, '#lib/games', '#lib'];
  const paths = bases.map((base) => posix.join(base, name));
  const found = paths.find((path) => readFromDisk(path) !== undefined);
  if (found) return found;
  throw new Error(`There is no file "${name}". Give the name of one of: ${paths.join(', ')}.`);
}

/** A file's text, however it was saved. */
export function textAt(path: string): string {
  return readFromDisk(path)!;
}

/** The entry file of one of the chapter's programs, of a game, or of `chapter/program`. */
export function findProgram(name: string, { slug, folder }: ChapterPlace): string {
  const entries = new Map<string, string>();
  // The home page's text lies in the course's folder itself, and a chapter's two below it.
  const course = folder.replace(/(\/\d+-[^/]+){2}$/, '');
  for (const [root, prefix] of [
    ['src/lib/games', '#lib/games'],
    [course, course],
  ]) {
    for (const file of readdirSync(root, { recursive: true })) {
      const path = `${prefix}/${`${file}`.replaceAll(sep, '/')}`;
      const address = programName(path);
      if (address) entries.set(address, path);
    }
  }
  const found = entries.get(`${slug}/${name}`) ?? entries.get(name);
  if (found) return found;
  const near = [...entries.keys()].map((address) => address.replace(`${slug}/`, ''));
  throw new Error(
    noSuch(
      'program',
      name,
      near.filter((other) => !other.includes('/')),
    ),
  );
}
