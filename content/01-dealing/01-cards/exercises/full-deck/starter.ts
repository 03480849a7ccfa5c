import { ACE, Card, KING, SUITS } from '#lib/cards/card.ts';

export function fullDeck(): Card[] {
  const deck: Card[] = [];
  // Add one card for each suit and rank.
  return deck;
}
