import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import { checkProject } from '#lib/notebook/projects/check-project.ts';
import { pageChecker } from '#lib/notebook/projects/on-page.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { type Outcome, Sandbox } from '#lib/sandbox/sandbox.ts';
import { isProject } from './marked.ts';
import type { Check } from './marker.ts';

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
