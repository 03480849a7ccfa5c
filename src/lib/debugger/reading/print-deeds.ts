import { counted } from '#lib/text/phrases.ts';
import { plainText } from '#lib/debugger/views/plain-text.ts';
import { cut } from '#lib/debugger/views/value-text.ts';
import { NONE } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Deed } from './deed.ts';
import { isInside } from './own-steps.ts';
import type { Reading } from './reading.ts';
import { isPrinter } from './statements.ts';

/** Longer lines of output are lists, and may name what the table hides. */
export const LONGEST_LINE = 140;
const LONGEST_NOTE = 70;

/** What the statement at `step` and its calls printed by the step `end`. */
export function printDeeds({ run, recording }: Reading, step: number, end: number): Deed[] {
  const first = recording.printedBy(step);
  const added = addedToOpenLine(recording, step, end);
  const count = Math.max(lastLineOf(recording, step, end) - first, 0) + (added ? 1 : 0);
  if (count === 0) return [];
  const text = plainText(added || recording.lineAt(first, end));
  const isList = !!run.exhibit.setup?.table && text.length > LONGEST_LINE;
  if (count > 1 || isList || !text.trim()) {
    const note = `printed ${text.trim() || count > 1 ? counted(count, 'line') : added ? 'a space' : 'an empty line'}`;
    return [{ kind: 'print', note, clause: note }];
  }
  const note = `printed “${cut(text.replace(/\s+/g, ' '), LONGEST_NOTE)}”`;
  return [{ kind: 'print', note, clause: note.replaceAll('`', 'ˋ') }];
}

/** In `write(f())`, what comes after the last step of `f` is not the work of `f`. */
function addedToOpenLine(recording: Recording, step: number, end: number): string {
  const line = recording.printedBy(step) - 1;
  const until = end - 1 > step || isPrinter(recording, step) ? end : step;
  return plainText(recording.lineAt(line, until).slice(recording.lineAt(line, step).length));
}

/** Several statements can finish between two steps: in `console.log(f())`, the outer one prints. */
function lastLineOf(recording: Recording, step: number, end: number): number {
  const [before, after] = [recording.printedBy(end - 1), recording.printedBy(end)];
  if (before === after) return after;
  let [inner, outer] = [0, 0];
  for (let at = end - 1; at !== NONE; at = recording.stack.callerOf(at)) {
    if (at < step && end < recording.steps && isInside(recording, at, end)) break;
    if (!isPrinter(recording, at)) continue;
    if (at >= step) inner++;
    else outer++;
    if (inner + outer > after - before) break;
  }
  return Math.max(Math.min(after, before + inner), after - outer);
}
