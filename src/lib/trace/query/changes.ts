import { NONE } from '#lib/trace/format.ts';
import type { Cell } from './heap.ts';
import type { Direction, Recording } from './recording.ts';

/**
 * The step of the line that last changed a cell, or that next will; null if there is none.
 * It is never `step` itself, so asking again from the answer goes further.
 */
export function findChange(
  recording: Recording,
  cell: Cell,
  step: number,
  direction: Direction,
): number | null {
  const { writes } = recording;
  let time = recording.timeOf(step);
  for (;;) {
    const write = nearestWrite(recording, cell, time, direction);
    if (write === NONE) return direction === -1 ? callThatPassed(recording, cell, step) : null;
    const showing = Math.min(writes.stepShowing(write), recording.lastStep);
    const responsible = writes.stepResponsible(write);
    const isBeyond = (responsible - step) * direction > 0;
    if (isBeyond && recording.changed(cell, showing)) return responsible;
    time = direction === 1 ? write + 1 : write;
  }
}

function nearestWrite(
  { heap, writes }: Recording,
  cell: Cell,
  time: number,
  direction: Direction,
): number {
  const { owner, keys } = heap.keysDeciding(cell, time);
  if (direction === -1) return Math.max(...keys.map((key) => writes.before(owner, key, time)));
  const later = keys.map((key) => writes.from(owner, key, time)).filter((write) => write !== NONE);
  return later.length > 0 ? Math.min(...later) : NONE;
}

/** A parameter got its first value from the call. */
function callThatPassed({ stack }: Recording, cell: Cell, step: number): number | null {
  if ('array' in cell || cell.owner < 0) return null;
  const frame = cell.owner;
  const { kind, size } = stack.scopeOf(frame);
  const caller = kind === 'function' && cell.key < size ? stack.firstCallerOf(frame) : NONE;
  return caller !== NONE && caller < step ? caller : null;
}
