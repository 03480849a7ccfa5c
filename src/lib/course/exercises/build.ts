import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { programName } from '#lib/course/program-name.ts';
import { highlight } from '#lib/editor/highlight.ts';
import type { Exercise, Listing } from '#lib/notebook/exercises/exercise.ts';
import { type Linkable, RUNNER } from '#lib/notebook/exercises/link.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { cached, digest } from './cache.ts';
import { overDisk, plainModules } from './compile.ts';
import { ExerciseError } from './exercise-error.ts';
import type { Folder } from './folder.ts';
import { prove } from './prove.ts';

const REVISION_LENGTH = 12;

/** Every file below a folder of the checkout, by its path from the project's root. */
export function filesBelow(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.map((name) => `${folder}/${name.replaceAll(sep, '/')}`).sort();
}

function playOf(folder: Folder): Exercise['play'] {
  const { play } = folder.spec;
  if (!play) return undefined;
  const original = readFromDisk(play.replaces);
  if (!original) throw folder.error('replaces', `There is no ${play.replaces}. Write #lib/….ts.`);
  const entry = ['src/lib/games', 'content']
    .flatMap(filesBelow)
    .find((path) => programName(path) === play.game);
  if (!entry) throw folder.error('game:', `No program is named "${play.game}". Try "war".`);
  return { ...play, original, entry: entry.replace('src/lib/', '#lib/') };
}

/** The tests and what they need. They are written against solution.ts, and run against the answer. */
function gather(folder: Folder): Linkable & Pick<Exercise, 'files'> {
  const answerName = `my-${folder.id.split('/')[1]}.ts`;
  const [answerPath, testsPath] = [folder.path(answerName), folder.path('tests.ts')];
  const files: Record<string, string> = {};
  const add = (name: string): void => {
    const text = folder.read(name);
    if (!['solution.ts', 'starter.ts'].includes(name)) {
      files[folder.path(name)] = text.replaceAll("'./solution.ts'", `'./${answerName}'`);
    }
    for (const [, next] of text.matchAll(/(?:from|import) '\.\/([^']+)'/g)) {
      if (next !== 'solution.ts' && !(folder.path(next) in files)) add(next);
    }
  };
  ['tests.ts', 'starter.ts', 'solution.ts'].forEach(add);
  const read = overDisk({ ...files, [answerPath]: folder.read('solution.ts') });
  const all = plainModules([RUNNER, answerPath, ...Object.keys(files)], read);
  const modules = all.filter(({ path }) => path !== answerPath);
  return { answerPath, testsPath, files, modules, play: playOf(folder) };
}

async function assemble(folder: Folder): Promise<Exercise> {
  const { hints, mistakes, reorder = false } = folder.spec;
  const gathered = gather(folder);
  const [starter, solution] = [folder.read('starter.ts'), folder.read('solution.ts')];
  const wrong = Object.keys(mistakes).map((name) => folder.versionsOf(name));
  const listing = (text: string): Listing => ({ text, colouring: highlight(text) });
  const worked = await cached([gathered, starter, solution, mistakes, wrong], async () => ({
    ...(await prove(folder, gathered)),
    starter: listing(starter),
    solution: listing(solution),
  }));
  const revision = digest([starter, Object.values(gathered.files)]).slice(0, REVISION_LENGTH);
  return { ...folder.heading, revision, hints, reorder, ...gathered, ...worked };
}

/** An exercise, ready for the page. Throws an `ExerciseError` if its solution fails, or worse. */
export async function buildExercise(folder: Folder): Promise<Exercise> {
  try {
    return await assemble(folder);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const { file = '', line = 1 } = error.place ?? {};
    const isWritten = readFromDisk(file) !== undefined;
    throw new ExerciseError(isWritten ? file : folder.path('solution.ts'), line, error.message);
  }
}
