import { compiler } from '#lib/editor/client.ts';
import type { Skeleton } from '#lib/editor/survey/facts.ts';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import { checkProject } from '#lib/notebook/projects/check-project.ts';
import { pageChecker } from '#lib/notebook/projects/on-page.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { type Outcome, Sandbox } from '#lib/sandbox/sandbox.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { filesIn, isProject } from './marked.ts';
import type { Check, Job } from './marker.ts';

/** Limits on steps and output are an answer's own doing. Time and memory are shared. */
class SharedSandbox extends Sandbox {
  override async run(...run: Parameters<Sandbox['run']>): Promise<Outcome> {
    const outcome = await super.run(...run);
    if ([null, 'steps', 'output'].includes(outcome.stopped)) return outcome;
    throw new Error('The worker was lost.');
  }
}

const SANDBOXES = { alone: sandbox, company: new SharedSandbox(sandbox.spawn) };

export const check: Check = ({ exercise, code }, setting, signal) => {
  const checker = { ...pageChecker, sandbox: SANDBOXES[setting], signal };
  return isProject(exercise)
    ? checkProject(exercise, JSON.parse(code), checker)
    : checkAnswer(exercise, code, checker);
};

/** Code that the compiler cannot read is compared with nothing. */
export async function skeletonOf(
  { exercise, code }: Job,
  signal: AbortSignal,
): Promise<Skeleton | undefined> {
  try {
    return await compiler.ask('skeleton', [filesIn(exercise, code)], signal);
  } catch (error) {
    if (error instanceof CompileError || signal.aborted) return undefined;
    throw error;
  }
}
