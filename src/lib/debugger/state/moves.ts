import type { Focus } from '#lib/debugger/reading/focus.ts';
import type { Direction, Recording } from '#lib/trace/query/recording.ts';
import { stepBackOver, stepOut, stepOver } from '#lib/trace/query/stepping.ts';

/** With no focus, every step is a stop. */
type Move = (recording: Recording, step: number, focus?: Focus) => number;

/** A move that goes on from where it lands to the nearest stop, or stays if there is none. */
function inFocus(direction: Direction, move: Move): Move {
  return (recording, step, focus) => {
    const landed = move(recording, step);
    if (!focus || landed === step) return landed;
    return focus.beyond(landed - direction, direction, step) ?? step;
  };
}

const over = inFocus(1, stepOver);
const backOver = inFocus(-1, stepBackOver);

/** Every way of going from one step to another. With no machine, a transition is a step over. */
export const MOVES = {
  into: inFocus(1, (recording, step) => Math.min(step + 1, recording.lastStep)),
  back: inFocus(-1, (_, step) => Math.max(step - 1, 0)),
  over,
  out: inFocus(1, stepOut),
  backOver,
  next: (recording, step, focus?) =>
    recording.machine
      ? (recording.machine.nextRest(step) ?? recording.lastStep)
      : over(recording, step, focus),
  previous: (recording, step, focus?) =>
    recording.machine
      ? (recording.machine.previousRest(step) ?? Math.min(focus?.firstStop ?? 0, step))
      : backOver(recording, step, focus),
  start: () => 0,
  end: (recording) => recording.lastStep,
} satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;
