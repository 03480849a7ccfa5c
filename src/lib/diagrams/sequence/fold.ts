import { sum } from '#lib/diagrams/geometry.ts';
import type { Call } from './model.ts';

/** One row of the diagram: a call, or a run of calls that are folded away. */
export interface Line {
  readonly caller: Call;
  readonly call: Call;
  readonly depth: number;
  /** For a fold, the number of calls in it; `call` is then the first of them. */
  readonly hidden: number;
}

const ROOM = 30;
const LONGEST_RUN = 8;
const DEEPEST = 10;

/** The calls under way at a step, outermost first. */
export function pathTo(root: Call, step: number): Call[] {
  const path = [root];
  for (;;) {
    const inner = path.at(-1)!.calls.find(({ start, end }) => start <= step && step < end);
    if (!inner) return path;
    path.push(inner);
  }
}

/** All the calls if they are few; otherwise the outline, opened along the way to `step`. */
export function linesOf(root: Call, step: number): Line[] {
  const path = pathTo(root, step);
  const lines: Line[] = [];
  const fold = (caller: Call, call: Call, depth: number, hidden: number): void => {
    if (hidden > 0) lines.push({ caller, call, depth, hidden });
  };
  const open = (caller: Call, depth: number): void => {
    let run: Call[] = [];
    const endRun = (): void => fold(caller, run[0], depth, sum(run.map(({ size }) => size)));
    const isShown = chooser(caller.calls, step, root.size <= ROOM);
    caller.calls.forEach((call, index) => {
      if (!isShown(index)) return void run.push(call);
      endRun();
      run = [];
      lines.push({ caller, call, depth, hidden: 0 });
      const isOnPath = path[depth + 1] === call;
      if (isOnPath && depth === 2 && path.length > DEEPEST + 2) {
        const inner = path.length - DEEPEST / 2;
        fold(call, call.calls[0], depth + 1, call.size - path[inner].size);
        open(path[inner], inner);
      } else if (isOnPath || root.size <= ROOM || call.size <= 6) open(call, depth + 1);
      else fold(call, call.calls[0], depth + 1, call.size - 1);
    });
    endRun();
  };
  open(root, 0);
  return lines;
}

/** Of a long run of calls: the first two, those around `step`, and the last. */
function chooser(calls: readonly Call[], step: number, all: boolean): (index: number) => boolean {
  if (all || calls.length <= LONGEST_RUN) return () => true;
  const latest = calls.findLastIndex(({ start }) => start <= step);
  return (index) => index < 2 || Math.abs(index - latest) <= 1 || index === calls.length - 1;
}
