import type { Recording } from '#lib/trace/query/recording.ts';
import { stepBackOver, stepOut, stepOver } from '#lib/trace/query/stepping.ts';

type Move = (recording: Recording, step: number) => number;

/** Every way of going from one step to another. With no machine, a transition is a step over. */
export const MOVES = {
  into: (recording, step) => Math.min(step + 1, recording.lastStep),
  back: (_, step) => Math.max(step - 1, 0),
  over: stepOver,
  out: stepOut,
  backOver: stepBackOver,
  next: (recording, step) =>
    recording.machine
      ? (recording.machine.nextRest(step) ?? recording.lastStep)
      : stepOver(recording, step),
  previous: (recording, step) =>
    recording.machine ? (recording.machine.previousRest(step) ?? 0) : stepBackOver(recording, step),
  start: () => 0,
  end: (recording) => recording.lastStep,
} satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;
