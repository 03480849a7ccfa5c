import { type Card, SUITS } from '#lib/cards/card.ts';

export function numberOf(card: Card): number {
  return 13 * SUITS.indexOf(card.suit) + card.rank;
}
