import { type Card, SUITS } from '#lib/cards/card.ts';

export function arranged(hand: Card[]): Card[] {
  // SUITS is ['clubs', 'diamonds', 'hearts', 'spades'].
  return [];
}
