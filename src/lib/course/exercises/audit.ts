import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import type { Verdict } from '#lib/notebook/exercises/verdict.ts';
import { buildExercise } from './build.ts';
import { checkoutChecker } from './compile.ts';
import { mistakeAt } from '#lib/course/files.ts';
import type { Folder } from './folder.ts';
import { explain } from './prove.ts';

/**
 * Proves what the build leaves unproved: the starter runs and fails, a second right answer passes,
 * and each mistake draws its own advice. Throws a `Mistake` at the first fault.
 */
export async function auditExercise(folder: Folder): Promise<void> {
  const [exercise, checker] = [await buildExercise(folder), await checkoutChecker()];
  const check = (code: string): Promise<Verdict> => checkAnswer(exercise, code, checker);
  const fault = (file: string, remedy: string): Error => mistakeAt(folder.path(file), '', remedy);

  const starter = await check(folder.read('starter.ts'));
  if (starter.problem) throw fault('starter.ts', `This cannot run. ${starter.problem.message}`);
  if (starter.passed) throw fault('starter.ts', 'This passes every test. Leave something to do.');

  const other = await check(folder.read('other.ts'));
  if (other.problem) throw fault('other.ts', `This cannot run. ${other.problem.message}`);
  const failed = other.results.find(({ failure }) => failure);
  if (failed) throw fault('other.ts', `This fails ${explain(failed)} Mend it, or that test.`);

  for (const name of Object.keys(folder.spec.mistakes)) {
    for (const code of folder.versionsOf(name)) {
      const { mistake } = await check(code);
      if (mistake?.name === name) continue;
      const drawn = mistake ? `the advice of "${mistake.name}"` : 'no advice';
      throw folder.error(
        name,
        `The mistake "${name}" draws ${drawn}. Add a test that sets it apart.`,
      );
    }
  }
}
