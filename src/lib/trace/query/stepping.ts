import { NONE } from '#lib/trace/format.ts';
import type { Recording } from './recording.ts';

function skipWhile(recording: Recording, step: number, skips: (step: number) => boolean): number {
  let at = Math.min(step + 1, recording.lastStep);
  while (at < recording.lastStep && skips(at)) at++;
  return at;
}

/** The next step that is not inside a call made by this one. */
export function stepOver(recording: Recording, step: number): number {
  return skipWhile(recording, step, (at) => recording.stack.callerOf(at) >= step);
}

/** The next step that is further out than the running function. */
export function stepOut(recording: Recording, step: number): number {
  const { stack } = recording;
  const [frame, caller] = [stack.frameId(step), stack.callerOf(step)];
  if (caller !== NONE) return skipWhile(recording, step, (at) => stack.callerOf(at) >= caller);
  return skipWhile(recording, step, (at) => {
    return stack.frameId(at) === frame || stack.callerOf(at) >= step;
  });
}

/** The running function's step before this one, or else the step that called it. */
export function stepBackOver({ stack }: Recording, step: number): number {
  const [frame, caller] = [stack.frameId(step), stack.callerOf(step)];
  let at = step - 1;
  while (at > caller && stack.frameId(at) !== frame) at = stack.callerOf(at);
  return at === NONE ? Math.max(step - 1, 0) : at;
}
