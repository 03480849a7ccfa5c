import { dispatchOf } from '#lib/debugger/views/dispatch.ts';
import type { PartSite } from '#lib/trace/parts.ts';
import { callsOf, endOf } from '#lib/trace/query/calls.ts';
import type { Cell } from '#lib/trace/query/heap.ts';
import { isTelling, type Part } from '#lib/trace/query/parts.ts';
import { ABSENT } from '#lib/trace/query/values.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { assignmentsOf, deedsOf } from './deeds.ts';
import { isWithin, partValue, type Piece, piecesOf } from './pieces.ts';
import type { Reading } from './reading.ts';
import { placedValueAt, spoken, valueAt } from './value-words.ts';
import { code, isNameless } from './code-in-sentences.ts';

/** One move in working a statement out. */
export interface PartRow {
  /** The statement so far, with the part that is worked out next marked. */
  readonly pieces: readonly Piece[];
  /** What came of it: "`b.next` is Link #1". */
  readonly outcome: string;
  /** The code that ran to give the value, and its first step. */
  readonly ran?: { readonly text: string; readonly step: number };
  /** The variable, field or slot that it reads or writes. */
  readonly cell?: Cell;
}

const MOST_CALLS = 200;
const ENDINGS = ['throw', 'return', 'true', 'false'];
const LONGEST_NAMED = 16;

/** `parts` are all that the statement at `step` worked out. */
export function partRows(reading: Reading, step: number, parts: readonly Part[]): PartRow[] {
  const { recording } = reading;
  const site = recording.siteAt(step);
  const { text } = recording.program.files[site.file];
  const from = Math.min(site.start, ...parts.map((part) => part.from));
  const to = Math.max(site.end, ...parts.map((part) => part.to));
  // `this` is plain from the code, and a write is told at the end, with the object that it changed.
  const shown = parts.filter((part) => isTelling(part) && part.text !== 'this');
  const last = shown.at(-1);
  const isWholeStatement = last?.start === site.start && last.end >= site.end - 1;
  const writes = assignmentsOf(reading, step);
  if (last?.kind === 'write' && isWholeStatement && writes.length > 0) shown.pop();

  const isUpdate = /\+\+|--|[-+*/%&|^?]=/.test(text.slice(site.start, site.end));

  const rows = shown.map((part, index): PartRow => {
    const pieces = piecesOf(reading, text, { from, to }, shown.slice(0, index), part);
    const skipped = part.skipped.map((one) => code(text.slice(one.start, one.end)));
    const left = skipped.length > 0 ? `; ${skipped.join(' and ')} is never worked out` : '';
    const isSilent = part.kind === 'call' && part.value === 'undefined';
    const value = part.object
      ? placedValueAt(reading, part.object, part.steps - 1)
      : partValue(reading, part);
    const gave = isSilent ? 'gives nothing back' : `is ${spoken(value)}`;
    // The underline says which part, so a long one is not spelt out again.
    const outcome = `${part.text.length > LONGEST_NAMED ? 'that' : code(part.text)} ${gave}${left}`;
    const earlier = parts.slice(0, parts.indexOf(part));
    return {
      pieces,
      outcome,
      ran: ranFor(recording, step, part, earlier),
      cell: cellOf(recording, step, part, earlier),
    };
  });
  const pieces = piecesOf(reading, text, { from, to }, shown);
  const endings = deedsOf(reading, step, recording.steps).filter(({ kind }) =>
    ENDINGS.includes(kind),
  );
  return [
    ...rows,
    ...writes.map(({ note, cell, was = ABSENT }, index) => ({
      pieces: index === 0 ? pieces : [],
      outcome:
        code(note.replace(' = ', ' ← ')) +
        (was === ABSENT || !isUpdate ? '' : `; it was ${spoken(valueAt(reading, was, step))}`),
      cell,
    })),
    ...endings.map(({ clause }) => ({
      pieces: writes.length > 0 ? [] : pieces,
      outcome: `The line ${clause}.`,
    })),
  ];
}

/** The function that the language found for a call, or the getter behind a field. */
function ranFor(
  recording: Recording,
  step: number,
  part: Part,
  earlier: readonly Part[],
): PartRow['ran'] {
  if (part.kind !== 'call' && part.kind !== 'member') return undefined;
  const since = earlier.at(-1)?.steps ?? step + 1;
  const calls = callsOf(recording, step, endOf(recording, step), MOST_CALLS);
  const frames = calls
    .filter(({ first }) => first >= since && first < part.steps)
    .map(({ first }) => recording.stack.frameAt(first));
  const frame = frames.find(({ site }) => site.kind !== 'field');
  // What `map` or `sort` calls back is not what the part itself named.
  const isNamed =
    frame &&
    !isNameless(frame.scope.name) &&
    (part.text.startsWith('new ') ||
      /^[\w$]+\(/.test(part.text) ||
      part.text.includes(`.${frame.scope.name}`));
  if (!frame || !isNamed) return undefined;
  if (part.kind === 'member') return { text: `ran the getter ${frame.name}`, step: frame.step };
  const dispatch = dispatchOf(recording, frame, recording.timeOf(frame.step));
  const heir = dispatch && !dispatch.superFrom && dispatch.path.length > 1 && dispatch.path[0];
  const overridden =
    dispatch &&
    overriddenIn(
      recording,
      dispatch.receiver.type.ancestors.slice(dispatch.path.length - 1),
      frame.scope.name,
    );
  const remark = heir
    ? `, which ${heir} inherits`
    : overridden
      ? `, which overrides ${overridden}’s`
      : '';
  return { text: `ran ${frame.name}${remark}`, step: frame.step };
}

function overriddenIn(
  { program }: Recording,
  ancestors: readonly string[],
  method: string,
): string | undefined {
  if (method === 'constructor') return undefined;
  return ancestors.find((ancestor) =>
    program.scopes.some(({ className, name }) => className === ancestor && name === method),
  );
}

function cellOf(
  recording: Recording,
  step: number,
  part: Part,
  earlier: readonly Part[],
): Cell | undefined {
  const { stack, variables, heap } = recording;
  if (part.kind === 'name') return variables.find(stack.frameAt(step), part.text, part.time)?.cell;
  if (part.kind !== 'member') return undefined;
  const inside = (one: PartSite): boolean => isWithin(one, part);
  const receiver = earlier.findLast((one) => inside(one) && one.from === part.start);
  if (!receiver?.object) return undefined;
  const written = part.text.slice(receiver.to - part.start).replace(/^\s*\??\.?\s*/, '');
  const index = earlier.findLast((one) => inside(one) && one.start >= receiver.to)?.value;
  const key = written.startsWith('[')
    ? (index ?? written.slice(1, -1)).replace(/^['"]|['"]$/g, '')
    : written;
  if (receiver.object.type.kind === 'array' && /^\d+$/.test(key)) {
    return { array: receiver.object, index: Number(key) };
  }
  return heap.fields(receiver.object, part.time).find(({ name }) => name === key)?.cell;
}
