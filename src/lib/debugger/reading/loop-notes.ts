import { counted } from '#lib/text/phrases.ts';
import type { Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { effectsOf } from './deeds.ts';
import { findOwn, finishOf, isInBody, nextOwn } from './own-steps.ts';
import type { Reading } from './reading.ts';
import { isForEach } from './statements.ts';

/** Where a loop has got to, in words for its own line. */
export interface LoopNotes {
  readonly count: string;
  /** Once it is over, what it did on the table and in the output. */
  readonly inAll: readonly string[];
  /** It went round at least once, and has ended by its test. */
  readonly isOver: boolean;
}

const MOST_STEPS_COUNTED = 50_000;
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

/** `step` is a loop's latest test, or a for-of statement. Null for any other. */
export function loopNotes(reading: Reading, step: number, now: number): LoopNotes | null {
  const { recording } = reading;
  const site = recording.siteAt(step);
  if (site.kind !== 'test' && !isForEach(recording, site)) return null;
  const isItsLoop = ({ kind, bodyStart, through }: Site): boolean =>
    kind === 'statement' && bodyStart === site.bodyStart && through === site.through;
  const start = site.kind === 'test' ? findOwn(recording, step, -1, isItsLoop) : step;
  if (start === null || step - start > MOST_STEPS_COUNTED) return null;
  const made = passesBefore(recording, start, step);
  const going = (count: string): LoopNotes => ({ count, inAll: [], isOver: false });
  if (finishOf(recording, step) > now)
    return made > 0 ? going(`${counted(made, 'time')} so far`) : null;
  const next = nextOwn(recording, step);
  if (next !== null && isInBody(site, recording.siteAt(next))) {
    return going(`${made + 1}${SUFFIXES[ordinals.select(made + 1)] ?? 'th'} time`);
  }
  const effects = made > 1 ? effectsOf(reading, start, step) : [];
  const inAll = effects.flatMap(({ kind, note }) => (kind === 'write' ? [] : `in all: ${note}`));
  return { count: counted(made, 'time'), inAll, isOver: made > 0 };
}

function passesBefore(recording: Recording, start: number, test: number): number {
  const site = recording.siteAt(test);
  const frame = recording.stack.frameId(test);
  // A for-of loop, like a do loop, goes round once before any test.
  let made = Number(isForEach(recording, site) ? test > start : site.bodyStart < site.start);
  for (const at of recording.stepsBeyond(start, 1, (other) => other === site)) {
    if (at >= test) break;
    if (recording.stack.frameId(at) === frame) made++;
  }
  return made;
}
