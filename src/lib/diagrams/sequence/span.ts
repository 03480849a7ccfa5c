import { NONE } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { firstPassing } from '#lib/trace/query/search.ts';

export interface Span {
  readonly start: number;
  /** The first step after it. */
  readonly end: number;
}

/** A longer span is read a stretch at a time, so that no step takes long to draw. */
export const LONGEST_SPAN = 20_000;

/** The transition around a step or, with no machine, the outermost statement. */
export function spanAt(recording: Recording, step: number): Span {
  const { start, end } = recording.machine
    ? transitionAt(recording, step)
    : statementAt(recording, step);
  const stretches = Math.max(0, Math.floor((Math.min(step, end - 1) - start) / LONGEST_SPAN));
  const from = start + stretches * LONGEST_SPAN;
  return { start: from, end: Math.min(end, from + LONGEST_SPAN) };
}

/** At a rest, the transition that led there, as in the statechart. */
function transitionAt({ machine, steps }: Recording, step: number): Span {
  return { start: machine!.previousRest(step) ?? 0, end: machine!.nextRest(step - 1) ?? steps };
}

function statementAt(recording: Recording, step: number): Span {
  const at = recording.siteAt(step).kind === 'end' ? Math.max(step - 1, 0) : step;
  const start = outermostStep(recording, at);
  const end = firstPassing(
    at,
    recording.steps,
    (later) => outermostStep(recording, later) !== start,
  );
  return { start, end };
}

export function outermostStep({ stack }: Recording, step: number): number {
  let at = step;
  for (let caller = stack.callerOf(at); caller !== NONE; caller = stack.callerOf(at)) at = caller;
  return at;
}
