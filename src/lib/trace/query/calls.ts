import { NONE } from '#lib/trace/format.ts';
import type { Recording } from './recording.ts';
import type { Stack } from './stack.ts';
import { stepOver } from './stepping.ts';

/** One call that a statement made. */
export interface Call {
  readonly frame: number;
  /** Its first and latest steps. Steps of the calls that it made in turn are not its own. */
  readonly first: number;
  readonly last: number;
  /** The first step after it. */
  readonly end: number;
}

/** The step that `caller` called directly, and that led to `step`; or NONE. */
export function calleeStep(stack: Stack, caller: number, step: number): number {
  let at = step;
  for (let next = stack.callerOf(at); next > caller; next = stack.callerOf(at)) at = next;
  return stack.callerOf(at) === caller ? at : NONE;
}

/** The first of `[from, end)` that fails a test which all before it pass, or `end`. */
function firstFailing(from: number, end: number, passes: (step: number) => boolean): number {
  let [low, stride] = [from, 1];
  while (low + stride <= end && passes(low + stride - 1))
    [low, stride] = [low + stride, 2 * stride];
  let high = Math.min(low + stride - 1, end);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first step after a statement and its calls. It is `steps` if the run ends inside it. */
export function endOf(recording: Recording, step: number): number {
  const { stack, steps } = recording;
  // The calls of a statement that waits are not all in a row.
  if (stack.scopeOf(stack.frameId(step)).suspends) {
    return Math.max(stepOver(recording, step), step + 1);
  }
  return firstFailing(step + 1, steps, (at) => calleeStep(stack, step, at) !== NONE);
}

/** The first calls that a statement makes before the step `end`, in order. */
export function callsOf({ stack }: Recording, step: number, end: number, most: number): Call[] {
  const calls: Call[] = [];
  for (let first = step + 1; first < end && calls.length < most;) {
    if (stack.callerOf(first) !== step) break;
    const frame = stack.frameId(first);
    const after = firstFailing(first + 1, end, (at) => {
      const callee = calleeStep(stack, step, at);
      return callee !== NONE && stack.frameId(callee) === frame;
    });
    calls.push({ frame, first, last: calleeStep(stack, step, after - 1), end: after });
    first = after;
  }
  return calls;
}
