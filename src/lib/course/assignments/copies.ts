import { CONTENT } from '#lib/course/config.ts';
import { exerciseFolders, type Folder } from '#lib/course/exercises/folder.ts';
import { textAt } from '#lib/course/find.ts';
import { courseFiles } from '#lib/course/folders.ts';
import { libraryFiles } from '#lib/course/library.ts';
import { withholderOf } from './read.ts';
import { isSecret } from './secrets.ts';

/** Shorter lines, such as `return 0;`, are in every program. */
const TELLING_LINE = 12;
const TELLING_SHARE = 0.75;

const squeezed = (text: string): string => text.replace(/\s+/g, '');

function addedLines(folder: Folder): string[] {
  const starter = squeezed(folder.read('starter.ts'));
  const lines = folder.read('solution.ts').split('\n').map(squeezed);
  return [...new Set(lines)].filter(
    (line) => line.length >= TELLING_LINE && !/^(\/[/*]|\*)/.test(line) && !starter.includes(line),
  );
}

/** What students can read, by where it is written. Of an `exercise.ts`, that is only its words. */
function readableTexts(): [path: string, text: string][] {
  const own = courseFiles(CONTENT).filter(
    (path) => /\.(ts|svx|md)$/.test(path) && !/\/(exercises|projects)\//.test(path),
  );
  const exercises = exerciseFolders();
  const set = exercises.flatMap((folder) =>
    ['starter.ts', 'tests.ts', 'solution.ts'].map((name) => folder.path(name)),
  );
  const files = [...new Set([...own, ...set, ...libraryFiles()])].filter((path) => !isSecret(path));
  const words = exercises.map(({ specPath, spec }): [string, string] => [
    specPath,
    [spec.task, ...spec.hints].join('\n'),
  ]);
  return [...files.map((path): [string, string] => [path, textAt(path) ?? '']), ...words];
}

/**
 * A withheld solution may also be written out elsewhere, as in a program that the lesson shows.
 * The build cannot take that out, so it tells the author.
 */
export function copiesOfWithheld(): string[] {
  const withheld = exerciseFolders().filter(({ id }) => withholderOf(id));
  const texts =
    withheld.length > 0 ? readableTexts().map(([path, text]) => [path, squeezed(text)]) : [];
  return withheld.flatMap((folder) => {
    const lines = addedLines(folder);
    return texts.flatMap(([path, text]) => {
      const found = lines.filter((line) => text.includes(line)).length;
      if (found === 0 || found < lines.length * TELLING_SHARE) return [];
      return `Warning: students can read ${path}, which has ${found} of the ${lines.length} lines that the withheld solution of ${folder.id} adds.`;
    });
  });
}
