import { type Card, SUITS } from '#lib/cards/card.ts';
import { numberOf } from '../../programs/support/number-of.ts';
import type { HashName } from './jobs.ts';

export const HASHES: Record<HashName, (card: Card) => number> = {
  zero: () => 0,
  suit: (card) => SUITS.indexOf(card.suit),
  rank: (card) => card.rank,
  both: numberOf,
};
