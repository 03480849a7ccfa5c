import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { Ref } from '#lib/trace/query/values.ts';

/** How a method was found. */
export interface Dispatch {
  readonly receiver: Ref;
  readonly method: string;
  /** From the receiver's class up to the one whose method is running. */
  readonly path: readonly string[];
  /** It was reached by `super`, from this class, and not by looking up from the receiver's. */
  readonly superFrom: string | null;
}

export function dispatchOf(recording: Recording, frame: Frame, time: number): Dispatch | null {
  const { stack, variables } = recording;
  const { className, name } = frame.scope;
  const receiver = variables.receiverOf(frame, time);
  if (!className || !(receiver instanceof Ref) || frame.site.kind === 'field') return null;
  const classes = [receiver.type.name, ...receiver.type.ancestors];
  const path = classes.slice(0, classes.indexOf(className) + 1);
  if (path.length === 0 || receiver.type.kind === 'class') return null;

  const call = stack.callerOf(frame.step);
  const caller = call < 0 ? null : stack.frameAt(call);
  const text =
    caller &&
    recording.program.files[caller.site.file].text.slice(caller.site.start, caller.site.end);
  const saysSuper = text?.includes(name === 'constructor' ? 'super(' : `super.${name}`);
  const isFromBelow = caller && path.slice(0, -1).includes(caller.scope.className);
  return {
    receiver,
    method: name,
    path,
    superFrom: saysSuper && isFromBelow ? caller.scope.className : null,
  };
}
