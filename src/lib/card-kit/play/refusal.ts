import type { Recording } from '#lib/trace/query/recording.ts';
import type { Return } from '#lib/trace/query/stack.ts';
import { stepBackOver } from '#lib/trace/query/stepping.ts';

/** The first step of the state that one of the player's events led to, and that state's name. */
export function outcomeOf(
  { machine, lastStep }: Recording,
  play: number,
): { rest: number; state: string } {
  const rest = machine!.nextRest(machine!.plays[play]) ?? lastStep;
  return { rest, state: machine!.positionAt(rest).active[0] ?? '' };
}

/**
 * The step at which a refusal was decided. The guard that failed got its answer from a call, which
 * may have had it from another: the first call to return that answer made the decision.
 */
export function findRefusal(recording: Recording, play: number): number | null {
  const { machine, stack } = recording;
  const returns: Return[] = [];
  for (let step = machine!.plays[play] + 1; step <= outcomeOf(recording, play).rest; step++) {
    returns.push(...stack.returnsBefore(step));
    if (machine!.positionAt(step).taken.length > 0) break;
  }
  // The last return is the guard's own.
  const answer = returns.at(-2) ?? returns.at(-1);
  const decider = returns.find(({ value }) => value === answer?.value)?.frame;
  if (!decider) return null;
  const before = stepBackOver(recording, decider.step);
  const { file, start } = recording.siteAt(before);
  const isCondition = /^if\b/.test(recording.program.files[file].text.slice(start, start + 3));
  return isCondition && stack.frameId(before) === decider.id ? before : decider.step;
}
