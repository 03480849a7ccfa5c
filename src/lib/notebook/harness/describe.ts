import type { Shown } from './report.ts';
import { snapshot, type Snapshot } from './snapshot.ts';

const DEEPEST = 6;

/** For reading only: what lies deep is left out. */
export function textOf({ kind, text, parts }: Snapshot, depth = 0): string {
  if (kind === 'atom') return text;
  if (depth === DEEPEST) return '…';
  const texts = [...parts].map(
    ([key, part]) => (kind === 'fields' ? `${key}: ` : '') + textOf(part, depth + 1),
  );
  return kind === 'fields' ? `{ ${texts.sort().join(', ')} }` : `[${texts.join(', ')}]`;
}

function itemsOf({ kind, parts }: Snapshot): Snapshot[] | undefined {
  return kind === 'atom' || kind === 'fields' ? undefined : [...parts.values()];
}

function handsOf(value: Snapshot): Shown['hands'] {
  const isRow = (row: Snapshot): boolean => itemsOf(row)?.every(({ card }) => card) ?? false;
  const cardsIn = (row: Snapshot): NonNullable<Shown['hands']>[number] =>
    itemsOf(row)!.map(({ card }) => card!);
  if (value.card) return [[value.card]];
  if (isRow(value)) return [cardsIn(value)];
  const rows = itemsOf(value);
  return rows?.every(isRow) ? rows.map(cardsIn) : undefined;
}

export function shownOf(value: Snapshot): Shown {
  return { text: textOf(value), hands: handsOf(value) };
}

/** A card is its rank and suit, and anything iterable is its items in order. */
export function describe(value: unknown): Shown {
  return shownOf(snapshot(value));
}
