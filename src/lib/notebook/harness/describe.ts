import { SUITS } from '#lib/cards/card.ts';
import { type CardLike, face } from '#lib/cards/notation.ts';
import type { Shown } from './report.ts';

const DEEPEST = 6;

function isCard(value: unknown): value is CardLike {
  if (typeof value !== 'object' || value === null) return false;
  const { rank, suit } = value as CardLike;
  return Number.isInteger(rank) && rank >= 1 && rank <= 13 && SUITS.includes(suit);
}

const isFaceDown = (card: CardLike): boolean => Reflect.get(card, 'faceUp') === false;
const isRow = (value: unknown): value is CardLike[] =>
  Array.isArray(value) && value.every((card) => isCard(card) && !isFaceDown(card));

/** Iterables become arrays, once: a learner's iterator may not work a second time. */
function copy(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null || isCard(value)) return value;
  if (depth === DEEPEST) return '…';
  const inner = (item: unknown): unknown => copy(item, depth + 1);
  if (Symbol.iterator in value) return [...(value as Iterable<unknown>)].map(inner);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)]));
}

function textOf(value: unknown): string {
  if (isCard(value)) return face(value) + (isFaceDown(value) ? ' (face down)' : '');
  if (Array.isArray(value)) return `[${value.map(textOf).join(', ')}]`;
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${textOf(item)}`);
  return `{ ${fields.sort().join(', ')} }`;
}

function handsOf(value: unknown): Shown['hands'] {
  const isHands = Array.isArray(value) && value.length > 0 && value.every(isRow);
  const rows: unknown[] = isHands ? value : [Array.isArray(value) ? value : [value]];
  if (!rows.every(isRow)) return undefined;
  return rows.map((row) => row.map(({ rank, suit }) => ({ rank, suit })));
}

/** A card is its rank and suit, and anything iterable is its items in order. */
export function describe(value: unknown): Shown {
  const plain = copy(value, 0);
  return { text: textOf(plain), hands: handsOf(plain) };
}
