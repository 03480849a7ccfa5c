import { type Card, type Suit, SUITS } from '#lib/cards/card.ts';

export function suitToName(hand: readonly Card[]): Suit {
  // Count the cards of each suit, and then choose.
  return hand[0].suit;
}
