import type { Scope } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Deed } from './deed.ts';
import { advanceDeeds, deedsOf } from './deeds.ts';
import { grouped } from './grouped.ts';
import { lineOf, ownLines, textOfLine } from './lines.ts';
import { loopNotes } from './loop-notes.ts';
import { finishOf, presentSteps } from './own-steps.ts';
import type { Reading } from './reading.ts';
import type { Excerpt, LineRow, Mood, Note } from './rows.ts';
import { hasOperands, textOf } from './statements.ts';

/** The instant on show. */
export interface Instant {
  readonly now: number;
  /** The stop before it. What has finished since is new. */
  readonly since: number;
}

/** Gives the calls that are open under a statement, and whether it has any to open. */
export type Opener = (step: number) => { calls: Excerpt[]; canOpen: boolean };

const CLASS = /^(export |default |abstract )*class\b/;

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
    rowAt(line).isClass = CLASS.test(textOf(recording, sites[0]));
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
  const test = steps.findLast((step) => recording.siteAt(step).kind === 'test') ?? steps[0];
  const loop = steps.length > 0 ? loopNotes(reading, test, now) : null;
  // The test that ended a loop is news for one press. After that it would look like a failure.
  const isOldEnd = loop?.isOver && finishOf(recording, test) <= since;
  const notes = new Map<unknown, Note>();
  for (const step of steps) {
    const site = recording.siteAt(step);
    const finish = finishOf(recording, step);
    if (isOldEnd && step === test) continue;
    const isStale = site.kind === 'test' && step !== test;
    for (const deed of advanceDeeds(reading, step))
      notes.set(deed.place, noteOf(deed, step === now));
    if (!isStale && finish <= now && hasOperands(recording, site)) {
      notes.set({}, { kind: 'result', text: '', isNew: false, operandsOf: step });
    }
    for (const deed of deedsOf(reading, step, now, isOpen)) {
      if (deed.note && (!isStale || deed.place))
        notes.set(deed.place ?? deed, noteOf(deed, finish > since));
    }
  }
  const plain = (text: string): Note => ({ kind: 'loop', text, isNew: false });
  return loop
    ? [plain(loop.count), ...notes.values(), ...loop.inAll.map(plain)]
    : [...notes.values()];
}
