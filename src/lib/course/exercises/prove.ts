import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import type { Exercise, Mistake } from '#lib/notebook/exercises/exercise.ts';
import { joinTests, type Linkable } from '#lib/notebook/exercises/join-tests.ts';
import { MOST_STEPS, runTests } from '#lib/notebook/exercises/run-tests.ts';
import type { TestResult } from '#lib/notebook/exercises/verdict.ts';
import { LEFT_BEHIND } from '#lib/notebook/harness/causes.ts';
import { checkoutChecker } from './compile.ts';
import { mistakeAt } from '#lib/course/files.ts';
import type { Folder } from './folder.ts';

export function explain({ title, failure }: TestResult): string {
  const { message, deal, given = deal, expected, actual } = failure!;
  const values = expected ? `: expected ${expected.text}, got ${actual?.text}.` : '';
  return `"${title}"${given ? ` on ${given.replaceAll('\n', '; ')}` : ''}. ${message}${values}`;
}

/** Runs the solution, which must pass, and gives the titles of the tests. A fault is told of `file`. */
export async function proveSolution(
  folder: Folder,
  linkable: Linkable,
  file = linkable.testsPath,
): Promise<Pick<Exercise, 'tests' | 'keepsState'>> {
  const checker = await checkoutChecker();
  const program = await joinTests(linkable, folder.read('solution.ts'), checker.compile);
  const request = { program, maxSteps: MOST_STEPS, task: { input: null } };
  const { returned, error } = await checker.sandbox.run(request);
  const titles = (returned ?? []) as string[];
  if (titles.length === 0) {
    const reason = error ? `Loading the tests threw: ${error.message}` : 'There are no tests.';
    throw mistakeAt(file, '', `${reason} See docs/authoring/exercises.md.`);
  }
  const failed = (await runTests(program, titles, checker.sandbox)).find(({ failure }) => failure);
  if (!failed) return { tests: titles, keepsState: linkable.keepsState };
  if (failed.failure?.cause === LEFT_BEHIND)
    return proveSolution(folder, { ...linkable, keepsState: true }, file);
  const where = failed.line ? ` (solution.ts, line ${failed.line})` : '';
  const message = `The solution fails ${explain(failed)}${where} Mend solution.ts or this test.`;
  throw mistakeAt(file, failed.title, message);
}

/** Runs the solution and every mistake, to learn what the tests are and how each mistake behaves. */
export async function prove(
  folder: Folder,
  linkable: Linkable,
): Promise<Pick<Exercise, 'tests' | 'mistakes' | 'keepsState'>> {
  const checker = await checkoutChecker();
  const { tests, keepsState } = await proveSolution(folder, linkable);
  const mistakes: Mistake[] = [];
  for (const [name, { advice, shownBy }] of Object.entries(folder.spec.mistakes)) {
    const refuse = (message: string): Error =>
      folder.error(name, `The mistake "${name}" ${message}`);
    const behaviours = [];
    for (const code of folder.versionsOf(name)) {
      const unadvised = { ...linkable, tests, keepsState, mistakes: [] };
      const verdict = await checkAnswer(unadvised, code, checker);
      const { problem, passed, results } = verdict;
      if (problem) throw refuse(`does not compile. ${problem.message} Mend its edit.`);
      const stopped = results.find(({ failure }) => failure?.kind === 'stopped');
      if (stopped) throw refuse(`ends the whole run in ${explain(stopped)} Make it milder.`);
      if (passed) throw refuse('passes every test. Add a test that catches it.');
      if (shownBy && !results[tests.indexOf(shownBy)]?.failure) {
        throw refuse(`does not fail a test titled "${shownBy}". Name one that it fails.`);
      }
      // An answer that fails an earlier test, where the mistake passes, has some other trouble.
      const telling = shownBy ? tests.indexOf(shownBy) : -1;
      const counts = ({ failure }: TestResult, test: number): boolean =>
        !shownBy || test === telling || (test < telling && !failure);
      behaviours.push(
        results.map((result, test) => (counts(result, test) ? result.behaviour : null)),
      );
    }
    mistakes.push({ name, advice, behaviours });
  }
  return { tests, mistakes, keepsState };
}
