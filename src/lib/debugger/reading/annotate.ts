import type { Scope, Site } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Deed } from './deed.ts';
import { advanceDeeds, deedsOf, effectsOf, finishOf, isCondition, isForEach } from './deeds.ts';
import { grouped } from './grouped.ts';
import { lineOf, ownLines, textOfLine } from './lines.ts';
import { findOwn, isInBody, nextOwn, presentSteps } from './own-steps.ts';
import { type Reading, textOf } from './reading.ts';
import type { Excerpt, LineRow, Mood, Note } from './rows.ts';

/** The instant on show. */
export interface Instant {
  readonly now: number;
  /** The stop before it. What has finished since is new. */
  readonly since: number;
}

/** Gives the calls that are open under a statement, and whether it has any to open. */
export type Opener = (step: number) => { calls: Excerpt[]; canOpen: boolean };

const COMPARES = /[!=]==?|\s[<>]=?\s|&&|\|\||\?\?/;
const MOST_STEPS_COUNTED = 50_000;

/** Whether a statement's operands are worth showing beside it. */
export function hasOperands(recording: Recording, site: Site): boolean {
  if (isCondition(recording, site)) return true;
  return site.bodyStart === site.bodyEnd && COMPARES.test(textOf(recording, site).split('=>')[0]);
}

export function noteOf({ kind, note, object }: Deed, isNew: boolean): Note {
  return { kind, text: note, object, isNew };
}

/** The lines of the call whose latest step is `last`, each with what it did in its present pass. */
export function annotate(
  reading: Reading,
  instant: Instant,
  last: number,
  mood: Mood | undefined,
  open: Opener,
): Map<number, LineRow> {
  const { recording } = reading;
  const { program, stack } = recording;
  const { scope, site: at } = stack.frameAt(last);
  const steps = presentSteps(recording, last);
  const ran = new Set(steps.map((step) => recording.siteAt(step)));
  const rows = new Map<number, LineRow>();
  const rowAt = (line: number): LineRow =>
    rows.get(line) ?? rows.set(line, { kind: 'line', line, notes: [], calls: [] }).get(line)!;

  for (const [line, sites] of ownLines(program, scope)) {
    const isPast = !mood || sites[0].start < at.start;
    rowAt(line).isSkipped = isPast && !sites.some((site) => ran.has(site));
  }
  skipPunctuation(recording, scope, [...rows.values()]);
  const byLine = grouped(steps, (step) => lineOf(program, scope.file, recording.siteAt(step).end));
  for (const [line, some] of byLine) {
    const row = rowAt(line);
    const told = some.filter((step) => recording.siteAt(step).kind !== 'end');
    const opened = told.map((step) => ({ step, ...open(step) }));
    row.calls = opened.flatMap(({ calls }) => calls);
    const caller = opened.findLast(({ canOpen }) => canOpen);
    if (caller) row.fold = { step: caller.step, isOpen: caller.calls.length > 0 };
    row.notes = notesOf(reading, instant, told, row.calls.length > 0);
    for (const step of told) {
      const site = recording.siteAt(step);
      for (let over = site.line; over <= line; over++) {
        const other = rows.get(over);
        if (other && (other.step === undefined || site.kind === 'test')) other.step = step;
      }
    }
  }
  if (mood) {
    rowAt(at.line);
    for (let line = at.line; line <= lineOf(program, at.file, at.end); line++) {
      if (rows.has(line)) Object.assign(rowAt(line), { span: at, mood, isSkipped: false });
    }
  }
  return rows;
}

/** An `else` or a `case` goes with the line after it, and a closing brace with the line before. */
function skipPunctuation({ program }: Recording, scope: Scope, rows: readonly LineRow[]): void {
  for (const [index, row] of rows.entries()) {
    const words = textOfLine(program, scope.file, row.line).trim();
    const [site] = ownLines(program, scope).get(row.line)!;
    if (row.line <= lineOf(program, scope.file, site.end)) continue;
    const neighbour = words === '}' ? rows[index - 1] : rows[index + 1];
    row.isSkipped ||= neighbour?.isSkipped;
  }
}

function notesOf(reading: Reading, instant: Instant, steps: number[], isOpen: boolean): Note[] {
  const { recording } = reading;
  const { now, since } = instant;
  const test = steps.findLast((step) => recording.siteAt(step).kind === 'test');
  const notes = new Map<unknown, Note>();
  for (const step of steps) {
    const site = recording.siteAt(step);
    const finish = finishOf(recording, step);
    const isStale = site.kind === 'test' && step !== test;
    for (const deed of advanceDeeds(reading, step))
      notes.set(deed.place, noteOf(deed, step === now));
    const isNew = finish > since;
    const deeds = deedsOf(reading, step, now, isOpen).filter(({ note }) => note);
    if (!isStale && finish <= now && hasOperands(recording, site)) {
      notes.set({}, { kind: 'result', text: '', isNew: false, operandsOf: step });
    }
    for (const deed of deeds) {
      if (!isStale || deed.place) notes.set(deed.place ?? deed, noteOf(deed, isNew));
    }
  }
  const passes = steps.length > 0 ? loopNotes(reading, test ?? steps[0], now) : [];
  const counts = passes.length > 0;
  return [...passes.slice(0, 1), ...notes.values(), ...passes.slice(1)].filter(
    ({ text }) => !counts || text !== 'no more',
  );
}

/** Which pass a loop is in. Once it is over, how many it made and what they did in all. */
function loopNotes(reading: Reading, step: number, now: number): Note[] {
  const { recording } = reading;
  const site = recording.siteAt(step);
  const takesItem = isForEach(recording, site);
  if (site.kind !== 'test' && !takesItem) return [];
  const isItsLoop = (other: Site): boolean =>
    other.kind === 'statement' &&
    other.bodyStart === site.bodyStart &&
    other.through === site.through;
  const start = site.kind === 'test' ? findOwn(recording, step, -1, isItsLoop) : step;
  if (start === null || step - start > MOST_STEPS_COUNTED) return [];
  const frame = recording.stack.frameId(step);
  // A for-of loop, like a do loop, makes its first pass before any test.
  let made = Number(takesItem ? step > start : site.bodyStart < site.start);
  for (const at of recording.stepsBeyond(start, 1, (other) => other === site)) {
    if (at >= step) break;
    if (recording.stack.frameId(at) === frame) made++;
  }
  const note = (text: string): Note => ({ kind: 'loop', text, isNew: false });
  const [next, finish] = [nextOwn(recording, step), finishOf(recording, step)];
  if (finish > now) return made > 0 ? [note(`after pass ${made}`)] : [];
  if (next !== null && isInBody(site, recording.siteAt(next))) return [note(`pass ${made + 1}`)];
  const effects = made > 1 ? effectsOf(reading, start, step) : [];
  const seen = effects.filter(({ kind }) => kind !== 'write');
  const total = `${made} ${made === 1 ? 'pass' : 'passes'}`;
  return [
    note(total),
    ...seen.map((deed) => noteOf({ ...deed, note: `in all: ${deed.note}` }, false)),
  ];
}
