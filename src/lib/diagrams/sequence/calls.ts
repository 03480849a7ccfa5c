import { sum } from '#lib/diagrams/geometry.ts';
import { NONE } from '#lib/trace/format.ts';
import { fileName } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { isCallable, Ref, valueText } from '#lib/trace/query/values.ts';
import type { Call, Party } from './model.ts';
import { outermostStep } from './span.ts';

/** The tree of calls under way from `start` up to `end`. Its root stands for the outermost frame. */
export function callsIn(recording: Recording, start: number, end: number): Call {
  const { stack } = recording;
  const begin = (step: number): Call => {
    const frame = stack.frameAt(step);
    return {
      party: partyOf(recording, frame),
      frame,
      start: step,
      end: Infinity,
      size: 1,
      calls: [],
    };
  };
  const root = begin(
    outermostStep(recording, recording.machine ? Math.min(end, recording.lastStep) : start),
  );
  const open = [root];
  const depths = new Map([[root.frame.id, 0]]);
  const closeTo = (depth: number, step: number): void => {
    while (open.length > depth + 1) {
      const call = open.pop()!;
      call.end = step;
      depths.delete(call.frame.id);
      open.at(-1)!.size += call.size;
    }
  };
  for (let step = start; step <= Math.min(end, recording.lastStep); step++) {
    const entered: number[] = [];
    let at = step;
    for (; at !== NONE && !depths.has(stack.frameId(at)); at = stack.callerOf(at)) entered.push(at);
    closeTo(at === NONE ? 0 : depths.get(stack.frameId(at))!, step);
    if (step === end) break;
    for (const first of entered.reverse()) {
      const call = begin(first);
      if (call.frame.scope.kind !== 'function') continue;
      open.at(-1)!.calls.push(call);
      depths.set(call.frame.id, open.push(call) - 1);
    }
  }
  closeTo(0, Infinity);
  return recording.machine ? { ...root, calls: root.calls.map(withoutWrapper) } : root;
}

/** Keeps the calls of these functions. Each then hangs from the nearest kept call around it. */
export function narrowed(root: Call, names: readonly string[]): Call {
  const kept = (call: Call): Call[] =>
    names.includes(call.frame.name) ? [narrowed(call, names)] : call.calls.flatMap(kept);
  const calls = root.calls.flatMap(kept);
  return { ...root, calls, size: 1 + sum(calls.map(({ size }) => size)) };
}

/** A guard or action that only calls a method of the same name is drawn as that call. */
function withoutWrapper(call: Call): Call {
  const [inner, another] = call.calls;
  const isWrapper = inner && !another && inner.frame.scope.name === call.frame.scope.name;
  return isWrapper ? { ...inner, start: call.start, end: call.end } : call;
}

function partyOf({ variables, writes, program }: Recording, frame: Frame): Party {
  // A subclass's constructor has no `this` until `super()` returns, so look at the very end.
  const self = variables.receiverOf(frame, writes.length);
  if (self instanceof Ref && !isCallable(self)) {
    return { name: valueText(self), className: self.type.name, number: `#${self.number}` };
  }
  const { className, file } = frame.scope;
  return { name: className || fileName(program.files[file].path), className: null, number: '' };
}
