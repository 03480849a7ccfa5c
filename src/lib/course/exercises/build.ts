import { createHash } from 'node:crypto';
import { openCache } from '#lib/course/cache.ts';
import { CONTENT } from '#lib/course/folders.ts';
import { Mistake } from '#lib/course/mistake.ts';
import { programName } from '#lib/course/program-name.ts';
import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
import { type Linkable, RUNNER } from '#lib/notebook/exercises/link.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { overDisk, plainModules } from './compile.ts';
import { filesBelow } from './files.ts';
import type { Folder } from './folder.ts';
import { prove } from './prove.ts';

const REVISION_LENGTH = 12;

/** The code that runs a check. All else that a result depends on is in its key. */
const ENGINE = ['trace', 'sandbox', 'notebook/exercises', 'course/exercises'].map(
  (folder) => `src/lib/${folder}`,
);
const CACHE = 'node_modules/.cache/faceup-exercises';

function playOf(folder: Folder): Exercise['play'] {
  const { play } = folder.spec;
  if (!play) return undefined;
  const original = readFromDisk(play.replaces);
  if (!original) throw folder.error('replaces', `There is no ${play.replaces}. Write #lib/….ts.`);
  const entry = ['src/lib/games', CONTENT]
    .flatMap(filesBelow)
    .find((path) => programName(path) === play.game);
  if (!entry) throw folder.error('game:', `No program is named "${play.game}". Try "war".`);
  return { ...play, original, entry: entry.replace('src/lib/', '#lib/') };
}

/** The tests and what they need. They are written against solution.ts, and run against the answer. */
function gather(folder: Folder): Linkable & Pick<Exercise, 'files'> {
  const answerName = `my-${folder.name}.ts`;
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
  const [{ heading }, solution] = [folder, folder.listing('solution.ts')];
  const wrong = Object.keys(mistakes).map((name) => folder.versionsOf(name));
  const key = [gathered, solution.text, mistakes, wrong];
  const proved = await openCache(ENGINE, CACHE)(key, () => prove(folder, gathered));
  const asked = JSON.stringify([heading.starter.text, Object.values(gathered.files)]);
  const revision = createHash('sha256').update(asked).digest('hex').slice(0, REVISION_LENGTH);
  return { ...heading, revision, hints, reorder, solution, ...gathered, ...proved };
}

/** An exercise, ready for the page. Throws a `Mistake` if its solution fails, or worse. */
export async function buildExercise(folder: Folder): Promise<Exercise> {
  try {
    return await assemble(folder);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const { file = '', line = 1 } = error.place ?? {};
    const isWritten = readFromDisk(file) !== undefined;
    throw new Mistake(isWritten ? file : folder.path('solution.ts'), line, error.message);
  }
}
