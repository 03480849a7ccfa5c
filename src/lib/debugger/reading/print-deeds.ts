import { counted } from '#lib/text/phrases.ts';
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
  const lines = recording.output.slice(recording.printedBy(step), lastLineOf(recording, step, end));
  if (lines.length === 0) return [];
  const isList = !!run.exhibit.setup?.table && lines[0].length > LONGEST_LINE;
  if (lines.length > 1 || isList || !lines[0].trim()) {
    const note = `printed ${lines[0].trim() || lines[1] ? counted(lines.length, 'line') : 'an empty line'}`;
    return [{ kind: 'print', note, clause: note }];
  }
  const note = `printed “${cut(lines[0].replace(/\s+/g, ' '), LONGEST_NOTE)}”`;
  return [{ kind: 'print', note, clause: note.replaceAll('`', 'ˋ') }];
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
