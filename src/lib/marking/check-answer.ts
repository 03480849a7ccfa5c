import { compileProgram } from '#lib/editor/client.ts';
import { checkAnswer } from '#lib/notebook/exercises/check.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { type Outcome, Sandbox } from '#lib/sandbox/sandbox.ts';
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

export const check: Check = ({ exercise, code }, setting, signal) =>
  checkAnswer(exercise, code, { sandbox: SANDBOXES[setting], compile: compileProgram, signal });
