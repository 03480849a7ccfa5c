import { cut, cutValue } from '#lib/debugger/views/value-text.ts';
import type { PartSite } from '#lib/trace/parts.ts';
import { isTelling, type Part } from '#lib/trace/query/parts.ts';
import type { Reading } from './reading.ts';
import { isCondition, isSwitch } from './statements.ts';
import { valueAt } from './value-words.ts';

/** A stretch of a statement: its own text, or a value that has taken the place of some. */
export interface Piece {
  readonly text: string;
  readonly isValue: boolean;
  /** It belongs to the part that is worked out next. */
  readonly isNext: boolean;
}

type Span = Pick<PartSite, 'from' | 'to'>;

const LONGEST_VALUE = 32;
const LONGEST_OPERANDS = 70;

export function isWithin(inner: Span, outer: Span): boolean {
  return inner !== outer && outer.from <= inner.from && inner.to <= outer.to;
}

export function partValue(reading: Reading, { object, value, steps }: Part): string {
  return object ? valueAt(reading, object, steps - 1) : cutValue(value, LONGEST_VALUE);
}

/** The text of `span`, with the value of each part that is `done` in its place. */
export function piecesOf(
  reading: Reading,
  text: string,
  span: Span,
  done: readonly Part[],
  next?: Part,
  skipped: readonly Span[] = [],
): Piece[] {
  // The variable that `+=` reads is still needed, to say where the result goes.
  const isTarget = ({ to }: Span): boolean =>
    /^\s*(?:[-+*/%&|^?]+|<<|>>>?)=/.test(text.slice(to, to + 9));
  const all = [...done.filter((part) => !isTarget(part)), ...skipped];
  const holes = all
    .filter((hole) => !all.some((other) => isWithin(hole, other)))
    .sort((a, b) => a.from - b.from);
  const pieces: Piece[] = [];
  const isNext = (at: number): boolean => !!next && next.start <= at && at < next.end;
  const addText = (from: number, to: number): void => {
    const cuts = [from, next?.start ?? from, next?.end ?? from, to].map((at) =>
      Math.min(Math.max(at, from), to),
    );
    for (const [index, start] of cuts.slice(0, -1).entries()) {
      const words = text.slice(start, cuts[index + 1]).replace(/\s+/g, ' ');
      if (words) pieces.push({ text: words, isValue: false, isNext: isNext(start) });
    }
  };
  let position = span.from;
  for (const hole of holes) {
    addText(position, hole.from);
    const value = 'value' in hole ? partValue(reading, hole as Part) : '…';
    const isMisread =
      /[-+]\s*$/.test(text.slice(position, hole.from)) ||
      /^\s*(\*\*|\.)/.test(text.slice(hole.to, hole.to + 9));
    const shown = value.startsWith('-') && isMisread ? `(${value})` : value;
    pieces.push({ text: shown, isValue: true, isNext: isNext(hole.from) });
    position = hole.to;
  }
  addText(position, span.to);
  return pieces;
}

/** A statement's condition with its operands' values: `-6 > 0`. Empty if that adds nothing. */
export function operandsOf(reading: Reading, step: number, parts: readonly Part[]): string {
  const { recording } = reading;
  const site = recording.siteAt(step);
  const subject = isSwitch(recording, site) && parts.findLast(({ end }) => end <= site.end);
  if (subject) return partValue(reading, subject);
  const isTruth = ({ value }: Part): boolean => value === 'true' || value === 'false';
  const whole = isCondition(recording, site)
    ? parts.at(-1)
    : parts.findLast((part) => part.kind === 'operator' && isTruth(part));
  if (!whole) return '';
  if (whole.kind !== 'operator') return isTruth(whole) ? '' : partValue(reading, whole);
  const inside = parts.filter((part) => isWithin(part, whole));
  const operands = inside.filter((part) => part.kind !== 'operator' && isTelling(part));
  const skipped = [...inside, whole].flatMap((part) => part.skipped);
  const { text } = recording.program.files[site.file];
  const pieces = piecesOf(
    reading,
    text,
    { from: whole.start, to: whole.end },
    operands,
    undefined,
    skipped,
  );
  const written = pieces.map((piece) => piece.text).join('');
  return operands.length === 0 || /^!(true|false)$/.test(written)
    ? ''
    : cut(written, LONGEST_OPERANDS);
}
