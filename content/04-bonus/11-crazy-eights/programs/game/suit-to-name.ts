import type { Card, Suit } from '#lib/cards/card.ts';

export function suitToName(hand: readonly Card[]): Suit {
  return hand[0].suit;
}
