import { createHash } from 'node:crypto';
import { openCache } from '#lib/course/cache.ts';
import { findFile, findProgram } from '#lib/course/find.ts';
import { Mistake } from '#lib/text/mistake.ts';
import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
import { type Linkable, RUNNER } from '#lib/notebook/exercises/join-tests.ts';
import { PRIVATE_TESTS } from '#lib/notebook/exercises/private-tests.ts';
import { versionsOf } from '#lib/notebook/exercises/subject.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { chapterFiles, overDisk, plainModules } from './compile.ts';
import type { Folder } from './folder.ts';
import { prove, proveSolution } from './prove.ts';
import { gatherWriteTests, proveModelTests } from './write-tests.ts';

const REVISION_LENGTH = 12;
const SOLUTION = /(['"])\.\/solution(?:\.[jt]s)?\1/g;
/** An import of another file of the exercise, however it is spelled. */
const BESIDE = /(?:from|import)\s*['"]\.\/([^'"]+?)(?:\.[jt]s)?['"]/g;

/** The code that runs a check. All else that a result depends on is in its key. */
const ENGINE = ['trace', 'sandbox', 'notebook/exercises', 'course/exercises'].map(
  (folder) => `src/lib/${folder}`,
);
const CACHE = 'node_modules/.cache/faceup-exercises';

function playOf(folder: Folder): Exercise['play'] {
  const { play } = folder.spec;
  if (!play) return undefined;
  const find = (field: 'game' | 'replaces', finder: typeof findFile): string => {
    try {
      return finder(play[field], folder.chapter);
    } catch (error) {
      throw folder.error(`${field}:`, (error as Error).message);
    }
  };
  const [entry, replaces] = [find('game', findProgram), find('replaces', findFile)];
  const modules = plainModules([entry], readFromDisk);
  if (!modules.some(({ path }) => path === replaces)) {
    throw folder.error('replaces:', `"${play.game}" never imports this. Name a file that it does.`);
  }
  const files = chapterFiles(modules, readFromDisk);
  return { ...play, entry, replaces, files, original: readFromDisk(replaces)! };
}

/** The tests and what they need. They are written against solution.ts, and run against the answer. */
function gather(folder: Folder, suites: readonly string[]): Linkable & Pick<Exercise, 'files'> {
  const answerName = `my-${folder.name}.ts`;
  const answerPath = folder.path(answerName);
  const testsPath = folder.path(suites.length > 1 ? 'all-tests.ts' : suites[0]);
  const files = { [testsPath]: suites.map((name) => `import './${name}';\n`).join('') };
  const add = (name: string): void => {
    const text = folder.read(name);
    if (!['solution.ts', 'starter.ts'].includes(name)) {
      files[folder.path(name)] = text.replace(SOLUTION, `$1./${answerName}$1`);
    }
    for (const [, stem] of text.matchAll(BESIDE)) {
      const next = `${stem}.ts`;
      if (next !== 'solution.ts' && !(folder.path(next) in files)) add(next);
    }
  };
  [...suites, 'starter.ts', 'solution.ts'].forEach(add);
  const read = overDisk({ ...files, [answerPath]: folder.read('solution.ts') });
  const all = plainModules([RUNNER, answerPath, ...Object.keys(files)], read);
  const modules = all.filter(({ path }) => path !== answerPath);
  return {
    answerPath,
    testsPath,
    files: chapterFiles(modules, read),
    modules,
    play: playOf(folder),
  };
}

function revisionOf(folder: Folder, judges: readonly string[]): string {
  const asked = JSON.stringify([folder.read('starter.ts'), judges]);
  const digest = createHash('sha256').update(asked).digest('hex');
  return folder.spec.revision ?? digest.slice(0, REVISION_LENGTH);
}

async function assembleWriteTests(folder: Folder): Promise<Exercise> {
  const [{ heading, spec }, solution] = [folder, folder.listing('solution.ts')];
  if (folder.hasPrivateTests) {
    const remedy =
      'A <WriteTests> is marked by its mistakes, and runs no tests of yours. Remove this.';
    throw new Mistake(folder.path(PRIVATE_TESTS), 1, remedy);
  }
  const gathered = gatherWriteTests(folder);
  await openCache(ENGINE, CACHE)([gathered, solution.text], () =>
    proveModelTests(folder, gathered),
  );
  const judges = [...Object.values(gathered.files), ...versionsOf(gathered.subject)];
  const revision = revisionOf(folder, judges);
  return { ...heading, revision, hints: spec.hints, reorder: false, solution, ...gathered };
}

async function assemble(folder: Folder): Promise<Exercise> {
  const { hints, mistakes, reorder = false } = folder.spec;
  const gathered = gather(folder, ['tests.ts']);
  const [{ heading }, solution] = [folder, folder.listing('solution.ts')];
  const wrong = Object.keys(mistakes).map((name) => folder.versionsOf(name));
  const key = [gathered, solution.text, mistakes, wrong];
  const proved = await openCache(ENGINE, CACHE)(key, () => prove(folder, gathered));
  const revision = revisionOf(folder, Object.values(gathered.files));
  return { ...heading, revision, hints, reorder, solution, ...gathered, ...proved };
}

/** The revision and the advice stay those of the public tests, so that both sites agree on them. */
async function withPrivateTests(folder: Folder, open: Exercise): Promise<Exercise> {
  const gathered = gather(folder, ['tests.ts', PRIVATE_TESTS]);
  const proved = await openCache(ENGINE, CACHE)([gathered, open.solution], () =>
    proveSolution(folder, gathered, folder.path(PRIVATE_TESTS)),
  );
  if (proved.tests.length > open.tests.length) return { ...open, ...gathered, ...proved };
  throw new Mistake(folder.path(PRIVATE_TESTS), 1, 'Write a test here, or remove the file.');
}

/** An exercise, ready for the page. Throws a `Mistake` if its solution fails, or worse. */
export async function buildExercise(folder: Folder, { isPublic = false } = {}): Promise<Exercise> {
  try {
    const exercise = await (folder.writeTests ? assembleWriteTests : assemble)(folder);
    if (!folder.hasPrivateTests) return exercise;
    const open = { ...exercise, privateFrom: exercise.tests.length };
    return isPublic ? open : await withPrivateTests(folder, open);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const { file = '', line = 1 } = error.place ?? {};
    const isWritten = readFromDisk(file) !== undefined;
    throw new Mistake(isWritten ? file : folder.path('solution.ts'), line, error.message);
  }
}
