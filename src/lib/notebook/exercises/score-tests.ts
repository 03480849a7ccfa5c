import * as v from 'valibot';
import type { PickedTest } from '#lib/notebook/harness/version-runner.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import type { Checker } from './check.ts';
import { type Join, joinVersions, RIGHT_STEPS, type Testable } from './join-versions.ts';
import { MOST_STEPS, runTests } from './run-tests.ts';
import { mistakeResult, type Outcome, rejectionResult } from './score-results.ts';
import type { Verdict } from './verdict.ts';

const MOST_TESTS = 100;
/** On a mistake, a test is endless once it has taken this many times its steps on a right answer. */
const ENDLESS_RATIO = 200;
const MISTAKE_STEPS = { least: 50_000, most: 2 * RIGHT_STEPS };

/** The titles of the learner's tests. Throws a `CompileError` if their file does not load. */
async function titlesOf(
  { answerPath, subject }: Testable,
  join: Join,
  { sandbox, signal }: Checker,
): Promise<string[]> {
  const program = join(subject.rightAnswers[0].code, []);
  const request = { program, maxSteps: MOST_STEPS, task: { input: null } };
  const { returned, error } = await sandbox.run(request, { signal });
  if (!v.is(v.array(v.string()), returned)) {
    const line = error?.file === answerPath ? error.line : null;
    const place = line ? { file: answerPath, line, column: 1 } : undefined;
    const reason = error?.message ?? 'It ran past a limit.';
    throw new CompileError(`The file stopped before any test ran. ${reason}`, place);
  }
  if (returned.length <= MOST_TESTS) return returned;
  throw new CompileError(`There are over ${MOST_TESTS} tests. Put the loop inside one test.`);
}

/**
 * Runs a learner's tests on every right answer, and those that pass them all on every mistake.
 * Each version has a worker to itself, so no test can count versions or carry anything between them.
 */
export async function scoreTests(
  exercise: Testable,
  code: string,
  checker: Checker,
): Promise<Verdict> {
  const { sandbox, compile, signal } = checker;
  const { rightAnswers, mistakes } = exercise.subject;
  const join = await joinVersions(exercise, code, compile, signal);
  const titles = await titlesOf(exercise, join, checker);
  const runOn = async (version: string, picked: readonly PickedTest[]): Promise<Outcome[]> => {
    const names = picked.map(({ title }) => title);
    const results = await runTests(join(version, picked), names, sandbox, signal);
    return results.map((result, at) => ({ ...result, version, test: picked[at].index }));
  };

  const all = titles.map((title, index) => ({ title, index, steps: RIGHT_STEPS }));
  const onRight: Outcome[][] = all.map(() => []);
  for (const { code } of rightAnswers) {
    for (const outcome of await runOn(code, all)) onRight[outcome.test].push(outcome);
  }
  const rejections = onRight.flatMap((outcomes) => rejectionResult(outcomes, rightAnswers) ?? []);

  const endlessAt = ({ index }: Pick<PickedTest, 'index'>): number =>
    Math.max(MISTAKE_STEPS.least, ...onRight[index].map(({ steps = 0 }) => steps * ENDLESS_RATIO));
  const sound = all
    .filter(({ index }) => onRight[index].every(({ failure }) => !failure))
    .map((test) => ({ ...test, steps: Math.min(endlessAt(test), MISTAKE_STEPS.most) }));
  const isHeavy = (index: number): boolean => endlessAt({ index }) > MISTAKE_STEPS.most;
  const catches = [];
  for (const mistake of mistakes) {
    const forms = [];
    for (const form of mistake.forms) forms.push(await runOn(form, sound));
    catches.push(mistakeResult(mistake, forms, { isHeavy, hasRejected: rejections.length > 0 }));
  }

  const results = [...rejections, ...catches];
  const caught = catches.filter(({ failure }) => !failure).length;
  const score = { caught, of: mistakes.length, tests: titles.length, rejected: rejections.length };
  const passed = results.every(({ failure }) => !failure);
  return { passed, problem: null, results, mistake: null, score };
}
