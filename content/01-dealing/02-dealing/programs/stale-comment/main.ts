import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import { Card, SUITS } from '#lib/cards/card.ts';

function trimHand(cards: Card[]): void {
  // Sort by suit.
  bubbleSort(cards, (card) => card.rank);
}

const bySuit = (card: Card): number => SUITS.indexOf(card.suit);

const hand = [
  new Card(9, 'spades'),
  new Card(4, 'hearts'),
  new Card(2, 'spades'),
  new Card(11, 'hearts'),
];
trimHand(hand);
bubbleSort(hand, bySuit);
