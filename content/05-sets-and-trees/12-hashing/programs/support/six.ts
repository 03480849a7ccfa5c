import { Card } from '#lib/cards/card.ts';

export const six: readonly Card[] = [
  new Card(9, 'hearts'),
  new Card(4, 'spades'),
  new Card(6, 'diamonds'),
  new Card(5, 'clubs'),
  new Card(10, 'hearts'),
  new Card(7, 'spades'),
];

export const sixOfSpades = new Card(6, 'spades');
