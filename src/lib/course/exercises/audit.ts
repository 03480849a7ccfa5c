import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import type { Subject } from '#lib/notebook/exercises/subject.ts';
import type { Verdict } from '#lib/notebook/exercises/verdict.ts';
import { buildExercise } from './build.ts';
import { checkoutChecker } from './compile.ts';
import { mistakeAt } from '#lib/course/files.ts';
import type { Folder } from './folder.ts';
import { explain } from './prove.ts';
import { lenderOf } from './subject.ts';

/** Where the subject comes from an exercise, that exercise's tests say what is right and wrong. */
async function auditVersions(folder: Folder, { rightAnswers, mistakes }: Subject): Promise<void> {
  const lender = lenderOf(folder);
  if (!lender) return;
  const [exercise, checker] = [await buildExercise(lender), await checkoutChecker()];
  for (const { code, choice = 'subject' } of rightAnswers) {
    const { problem, results } = await checkAnswer(exercise, code, checker);
    const failed = results.find(({ failure }) => failure);
    const fault = problem?.message ?? (failed && explain(failed));
    if (fault) throw folder.error(choice, `In ${lender.id}, this right answer fails: ${fault}`);
  }
  for (const { name, forms } of mistakes) {
    for (const code of forms) {
      if (!(await checkAnswer(exercise, code, checker)).passed) continue;
      throw folder.error(name, `The mistake "${name}" is a right answer to ${lender.id}.`);
    }
  }
}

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
  const does = exercise.subject ? 'catches every mistake' : 'passes every test';
  if (starter.passed) throw fault('starter.ts', `This ${does}. Leave something to do.`);

  if (exercise.subject) return auditVersions(folder, exercise.subject);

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
