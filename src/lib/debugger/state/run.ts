import type { Exhibit, Values } from '#lib/debugger/exhibit.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { RunRequest } from '#lib/trace/request.ts';

/** A recording and what it was made from. They change together, so no pane is ever stale. */
export interface Run {
  readonly exhibit: Exhibit;
  readonly values: Values;
  readonly request: RunRequest;
  readonly recording: Recording;
  /** One for each file of the recording's program, to which the Bench may have added. */
  readonly colourings: Exhibit['colourings'];
}

/** Where a run opens. By default, that is where there is first something to see. */
export type StartingStep = number | 'end' | ((recording: Recording) => number) | undefined;

/** A step past the usual limit comes from a link to a longer recording. */
export function stepsNeededFor(opening: StartingStep): number {
  const { pageSteps, mostPageSteps } = LIMITS;
  const isFar = typeof opening === 'number' && opening >= pageSteps && opening < mostPageSteps;
  return isFar ? mostPageSteps : pageSteps;
}

/** Few enough to be recorded in about the time that a worker takes to start. */
export const HEAD_STEPS = 20_000;

/** Making the imported modules is seldom what anyone came to see. */
function firstSight(recording: Recording): number {
  return recording.machine?.rests[0] ?? recording.findStep(-1, 1, ({ file }) => file === 0) ?? 0;
}

/** The last of a run's first steps is no end, so what would open there opens at the start. */
export function headOpening(head: Run, opening: StartingStep): number {
  const step = openingStep(head, opening);
  return step < head.recording.lastStep ? step : firstSight(head.recording);
}

export function openingStep({ exhibit, recording }: Run, opening: StartingStep): number {
  if (typeof opening === 'function') return opening(recording);
  if (typeof opening === 'number') return Math.min(opening, recording.lastStep);
  const wentWrong = recording.error !== null || recording.stopped !== null;
  if (opening === 'end' || exhibit.setup?.play || wentWrong) return recording.lastStep;
  return firstSight(recording);
}

/** Whether a game stands at this rest until its player moves. */
export function waitsForMove({ exhibit, recording }: Run, rest: number): boolean {
  if (!exhibit.setup?.play) return false;
  return rest === recording.lastStep || recording.machine!.plays.includes(rest);
}
