import { Card, KING, SUITS } from '#lib/cards/card.ts';
import { fisherYates } from '#lib/cards/shuffles.ts';
import { boundedPicker } from '#lib/random/pickers.ts';

export const SIZES = [4, 13, 26, 39, 52];

export const HASH_LABELS = {
  zero: 'Always 0',
  suit: 'The suit',
  rank: 'The rank',
  both: 'Suit and rank',
};

export type HashName = keyof typeof HASH_LABELS;
export const HASH_NAMES = Object.keys(HASH_LABELS) as HashName[];

export interface Job {
  readonly hash: HashName;
  readonly size: number;
}

export const exampleOf = ({ hash, size }: Job): string =>
  `${hash} ${size}`;

export function jobOf(example: string | number): Job {
  const [hash, size] = String(example).split(' ');
  return { hash: hash as HashName, size: Number(size) };
}

/** New cards each time, from the top of the same shuffled deck. */
export function someCards(size: number): Card[] {
  const deck = SUITS.flatMap((suit) =>
    Array.from({ length: KING }, (_, n) => new Card(n + 1, suit)),
  );
  fisherYates(deck, boundedPicker(1));
  return deck.slice(0, size);
}
