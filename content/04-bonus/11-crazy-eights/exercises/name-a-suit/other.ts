import { type Card, type Suit, SUITS } from '#lib/cards/card.ts';

export function suitToName(hand: readonly Card[]): Suit {
  const count = (suit: Suit): number =>
    hand.filter((card) => card.suit === suit && card.rank !== 8).length;
  return [...SUITS].sort((a, b) => count(a) - count(b))[3];
}
