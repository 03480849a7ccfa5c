import type { Sandbox } from '#lib/sandbox/sandbox.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import type { Exercise } from './exercise.ts';
import { type Compile, joinTests, type Linkable } from './join-tests.ts';
import { withPrivacy } from './private-tests.ts';
import { runTests } from './run-tests.ts';
import { scoreTests } from './score-tests.ts';
import { recognise, type Verdict } from './verdict.ts';

export interface Checker {
  readonly sandbox: Sandbox;
  readonly compile: Compile;
  readonly signal?: AbortSignal;
}

/**
 * Runs an exercise's tests on an answer, or scores an answer that is a file of tests. Rejects if
 * `signal` is aborted, if the compiler or the sandbox cannot be reached, or if the machine is too
 * slow to finish: the clock gives no verdict.
 */
export async function checkAnswer(
  exercise: Linkable &
    Pick<Exercise, 'tests' | 'privateFrom' | 'mistakes'> &
    Partial<Pick<Exercise, 'subject' | 'files'>>,
  code: string,
  { sandbox, compile, signal }: Checker,
): Promise<Verdict> {
  try {
    const { subject, files = {} } = exercise;
    if (subject)
      return await scoreTests({ ...exercise, subject, files }, code, { sandbox, compile, signal });
    const program = await joinTests(exercise, code, compile, signal);
    const results = withPrivacy(await runTests(program, exercise.tests, sandbox, signal), exercise);
    const passed = results.every(({ failure }) => !failure);
    return { passed, problem: null, results, mistake: recognise(exercise.mistakes, results) };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const { message, place } = error;
    return { passed: false, problem: { message, place }, results: [], mistake: null };
  }
}
