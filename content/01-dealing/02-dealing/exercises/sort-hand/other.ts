import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import { type Card, KING, SUITS } from '#lib/cards/card.ts';

export function arranged(hand: Card[]): Card[] {
  const cards = hand.slice();
  bubbleSort(
    cards,
    (card) => SUITS.indexOf(card.suit) * KING + card.rank,
  );
  return cards;
}
