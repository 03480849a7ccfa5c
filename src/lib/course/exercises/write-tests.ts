// Builds an exercise whose answer is a file of tests. See docs/authoring/write-tests.md.
import { mistakeAt } from '#lib/course/files.ts';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
import { type Testable, VERSION_RUNNER } from '#lib/notebook/exercises/join-versions.ts';
import { catchTitle } from '#lib/notebook/exercises/subject.ts';
import { readFromDisk } from '#lib/sandbox/disk.ts';
import { Mistake } from '#lib/text/mistake.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import type { Module } from '#lib/trace/program.ts';
import { chapterFiles, checkoutChecker, overDisk, plainModules } from './compile.ts';
import type { Folder } from './folder.ts';
import { privateNamesIn } from './private-names.ts';
import { readVersions } from './subject.ts';

type Gathered = Testable & Pick<Exercise, 'testsPath' | 'tests' | 'mistakes'>;

const isKit = (path: string): boolean => path.startsWith('#lib/kit/');

/** What a version imports, however indirectly. `at` finds it in exercise.ts. */
function importsOf(folder: Folder, path: string, code: string, at: string): Module[] {
  try {
    return plainModules([path], overDisk({ [path]: code })).slice(1);
  } catch (error) {
    if (!(error instanceof CompileError) || error.place?.file !== path) throw error;
    throw folder.error(at, `This version of the subject does not compile. ${error.message}`);
  }
}

export function gatherWriteTests(folder: Folder): Gathered {
  const { rightAnswers, mistakes } = readVersions(folder);
  const { subject: name, firstCall } = folder.writeTests!;
  const path = folder.path(name);
  const answerPath = folder.path(`my-${folder.name}.ts`);
  const versions = [
    ...rightAnswers.map(({ code, choice = 'subject' }) => ({ code, at: choice })),
    ...mistakes.flatMap(({ name, forms }) => forms.map((code) => ({ code, at: name }))),
  ];
  const underTest = versions.flatMap(({ code, at }) => importsOf(folder, path, code, at));

  const read = overDisk({ [path]: rightAnswers[0].code });
  const own = ['starter.ts', 'solution.ts'].map((name) => folder.path(name));
  const forTests = plainModules([...own, path], read).slice(own.length);
  const files = chapterFiles([...forTests, ...underTest], read);
  for (const file in files) folder.used.add(file);

  // The rest is compiled with the learner's tests, so that its steps are counted and its fields sealed.
  const kits = forTests.map((module) => module.path).filter(isKit);
  const modules = plainModules([VERSION_RUNNER, ...kits], readFromDisk);
  const imported = new Set(underTest.map((module) => read(module.path)!));
  const privateNames = privateNamesIn([...versions.map(({ code }) => code), ...imported]);
  const subject = { path, rightAnswers, mistakes, privateNames, firstCall };
  const tests = mistakes.map(catchTitle);
  return { answerPath, testsPath: answerPath, files, modules, subject, tests, mistakes: [] };
}

/** Throws a `Mistake` unless solution.ts passes on every right answer and catches every mistake. */
export async function proveModelTests(folder: Folder, gathered: Gathered): Promise<true> {
  const [solution, checker] = [folder.path('solution.ts'), await checkoutChecker()];
  const { problem, results } = await checkAnswer(gathered, folder.read('solution.ts'), checker);
  if (problem) throw mistakeAt(solution, '', `These tests cannot run. ${problem.message}`);
  const failed = results.find(({ failure }) => failure);
  if (!failed) return true;
  const { on, cause, message } = failed.failure!;
  if (on) throw new Mistake(solution, failed.line ?? 1, `${cause} (${message})`);
  const { name } = gathered.subject.mistakes[gathered.tests.indexOf(failed.title)];
  throw folder.error(name, `solution.ts does not catch "${name}". ${message}`);
}
