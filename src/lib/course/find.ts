import { posix } from 'node:path';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { fromPlugins } from './config.ts';
import { courseFiles } from './folders.ts';
import { untilChanged } from './memory.ts';
import { noSuch } from '#lib/text/mistake.ts';
import { programName } from './program-name.ts';
import type { ChapterPlace } from './tags/resolver.ts';

/** The path of a file that a lesson names from its own folder, `programs/`, a plug-in's programs or `#lib/`. */
export function findFile(name: string, { folder }: ChapterPlace): string {
  const bases = /^(#|content\/)/.test(name)
    ? ['']
    : [folder, `${folder}/programs`, ...fromPlugins('programs'), '#lib'];
  const paths = bases.map((base) => posix.join(base, name));
  const found = paths.find((path) => readFromDisk(path) !== undefined);
  if (found) return found;
  throw new Error(`There is no file "${name}". Give the name of one of: ${paths.join(', ')}.`);
}

/** A file's text, however it was saved. */
export function textAt(path: string): string {
  return readFromDisk(path)!;
}

/** The entry file of every program, by its address under `/debug/`. */
export const programsOf = untilChanged((root) => {
  const paths = [...fromPlugins('programs'), root].flatMap((folder) => courseFiles(folder));
  return new Map(
    paths.flatMap((path) => [programName(path) ?? []].flat().map((name) => [name, path])),
  );
});

/** The entry file of one of the chapter's programs, of a plug-in's, or of `chapter/program`. */
export function findProgram(name: string, { slug, folder }: ChapterPlace): string {
  // The home page's text lies in the course's folder itself, and a chapter's two below it.
  const entries = programsOf(folder.replace(/(\/\d+-[^/]+){2}$/, ''));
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
