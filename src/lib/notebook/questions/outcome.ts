import { nextOwn } from '#lib/debugger/reading/own-steps.ts';
import { textOf } from '#lib/debugger/reading/statements.ts';
import { targetOf } from '#lib/debugger/reading/writes-of.ts';
import { elementPosition, Key } from '#lib/trace/format.ts';
import type { Cell } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, type Value } from '#lib/trace/query/values.ts';
import type { Spot } from './memory.ts';
import { isSameCell, reach, standpointAt } from './paths.ts';
import { CannotAsk, type Subject, ticked } from './question.ts';
import { codeAt, NAME, pattern, range } from './source-text.ts';
import type { Statement } from './stretch.ts';

const TARGET = String.raw`(?:this|${NAME})(?:!?\.${NAME}|!?\[[^=]*?\])*`;
const ASSIGNMENT = pattern(
  String.raw`^(?:(?:export|const|let|var)\s+)*(?:\+\+|--)?(${TARGET})\s*(?::[^=]+)?(?:[-+*/%?|&]*=(?![=>])|\+\+|--|;|$)`,
  'd',
);

/** One thing that a statement leaves behind, or returns. */
export interface Outcome extends Spot {
  readonly isReturned: boolean;
  /** The statement's own text assigns to it. */
  readonly isAssigned: boolean;
  readonly was: Value;
  readonly value: Value;
}

/** What `about` names; or else what the statement assigns to, or returns. */
export function outcomeOf(subject: Subject, step: number, statement: Statement): Outcome {
  const { recording, about } = subject;
  const assigned = assignmentAt(recording, step, statement);
  if (about && about !== assigned?.label) return named(recording, step, statement, about);
  const outcome = assigned ?? returnAt(recording, step);
  if (assigned && movesOn(recording, step, statement, assigned)) {
    throw new CannotAsk(
      `After this line, ${assigned.label} means another place. Name one in about="…".`,
    );
  }
  if (outcome) return outcome;
  throw new CannotAsk(
    'This line neither assigns to one place nor returns. Say what to ask about, as in about="hand.length".',
  );
}

/** As in `items[items.length] = item`. */
function movesOn(
  recording: Recording,
  step: number,
  { endTime }: Statement,
  { label, cell }: Outcome,
): boolean {
  const after = reach({ ...standpointAt(recording, step), time: endTime }, label);
  return (!after && /\.length\b/.test(label)) || (!!after?.cell && !isSameCell(after.cell, cell));
}

function named(recording: Recording, step: number, { endTime }: Statement, label: string): Outcome {
  const from = standpointAt(recording, step);
  const [before, after] = [reach(from, label), reach({ ...from, time: endTime }, label)];
  if (!before || !after) {
    throw new CannotAsk(
      `about="${label}" cannot be read at this line. Give a variable that has a value by then, with any fields or indexes after it.`,
    );
  }
  const isFixed = isSameCell(before.cell, after.cell);
  const cell = isFixed ? before.cell : null;
  return {
    label,
    cell,
    was: before.value,
    value: after.value,
    isReturned: false,
    isAssigned: false,
  };
}

/** The place that a statement of the form `place = …` writes to. */
export function assignmentAt(
  recording: Recording,
  step: number,
  { endTime }: Statement,
): Outcome | null {
  const { writes, program } = recording;
  const site = recording.siteAt(step);
  const found = site.kind === 'statement' && ASSIGNMENT.exec(codeAt(program, site));
  if (!found || !site.assigns || site.assigns.includes(' ')) return null;
  const start = recording.timeOf(step);
  const write = range(start, endTime - 1).findLast(
    (one) => writes.stepResponsible(one) === step && isTo(recording, one, site.assigns),
  );
  if (write === undefined) return null;
  const cell = cellOf(recording, write);
  return {
    label: textOf(recording, site).slice(...found.indices![1]!),
    cell,
    // A variable of a loop's body still holds what the last pass left.
    was: /^(export )?(const|let)\b/.test(found[0]) ? ABSENT : recording.valueAt(cell, start),
    value: recording.valueAt(cell, endTime),
    isReturned: false,
    isAssigned: true,
  };
}

function isTo(recording: Recording, write: number, assigns: string): boolean {
  const { heap, writes } = recording;
  if (assigns !== '[]') return targetOf(recording, write) === assigns;
  const key = writes.keyOf(write);
  const isSlot = heap.objectWritten(write)?.type.kind === 'array' && key >= 0;
  return isSlot || (!!heap.objectWritten(write) && heap.keyName(key) !== '');
}

function cellOf({ heap, writes }: Recording, write: number): Cell {
  const [owner, key] = [writes.ownerOf(write), writes.keyOf(write)];
  const array = heap.objectWritten(write);
  if (array?.type.kind !== 'array' || key < 0) return { owner, key };
  const start = heap.valueAt({ owner, key: Key.start }, write);
  return { array, index: elementPosition(key) - (typeof start === 'number' ? start : 0) };
}

function returnAt(recording: Recording, step: number): Outcome | null {
  const { stack } = recording;
  const { id, site, scope } = stack.frameAt(step);
  const returns = site.kind === 'arrow' || /^return\s+[^\s;]/.test(textOf(recording, site));
  const value = stack.resultOf(id);
  // A `finally` may yet change its mind.
  if (!returns || scope.suspends || nextOwn(recording, step) !== null || value === ABSENT)
    return null;
  return { label: 'returns', cell: null, was: ABSENT, value, isReturned: true, isAssigned: false };
}

export function promptFor(
  recording: Recording,
  step: number,
  outcome: Outcome,
  verb: string,
): string {
  const { kind, line } = recording.siteAt(step);
  const opening = `${kind === 'arrow' ? 'The arrow function on line' : 'Line'} ${line} is about to run.`;
  if (outcome.isReturned) return `${opening} What does it return?`;
  return `${opening} What will ${ticked(outcome.label)} ${verb} when it has finished?`;
}
