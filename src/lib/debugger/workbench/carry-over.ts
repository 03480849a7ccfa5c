import type { Exhibit } from '#lib/debugger/exhibit.ts';
import { withInputs } from '#lib/debugger/input-values.ts';
import { inputsBefore } from '#lib/debugger/state/given.ts';
import type { Run } from '#lib/debugger/state/run.ts';
import type { Runner } from '#lib/debugger/state/runner.svelte.ts';
import { type Input, isAnswer } from '#lib/trace/inputs.ts';
import { isSameCall, samePlace } from './same-place.ts';

/**
 * A run's inputs, each at the step of an edited program that stands for its own. That step is known
 * only from a run with the inputs before it. Nothing if such a run fails, or is stopped or abandoned.
 */
export async function carryOver(
  { request, recording, values }: Run,
  exhibit: Exhibit,
  runner: Runner,
): Promise<Input[] | undefined> {
  const { inputs = [], maxSteps } = request;
  const carried: Input[] = [];
  for (const [index, input] of inputs.entries()) {
    const previous = inputs[index - 1];
    if (isAnswer(input)) carried.push(input);
    else if (previous?.step === input.step && !isAnswer(previous)) {
      carried.push({ ...input, step: carried.at(-1)!.step });
    } else {
      const soFar = await runner.record(exhibit, withInputs(values, carried), maxSteps);
      if (!soFar || soFar.recording.stopped === 'stop') return undefined;
      carried.push({ ...input, step: samePlace(recording, input.step, soFar.recording) });
    }
  }
  if (!carried.some(isAnswer)) return carried;
  const whole = await runner.record(exhibit, withInputs(values, carried), maxSteps);
  if (!whole || whole.recording.stopped === 'stop') return undefined;
  // An answer is for its own question, so one that is new is asked.
  const other = whole.recording.terminal.asked.findIndex(({ step }, index) => {
    const before = recording.terminal.asked[index];
    return before && !isSameCall(recording, before.step, whole.recording, step);
  });
  return other < 0 ? carried : inputsBefore(carried, isAnswer, other);
}
