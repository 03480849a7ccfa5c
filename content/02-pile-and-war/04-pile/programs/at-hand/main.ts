import { Card } from '#lib/cards/card.ts';
import { Pile } from '#lib/games/war/pile.ts';

export const pile = Pile.of([
  new Card(9, 'clubs'),
  new Card(4, 'diamonds'),
  new Card(11, 'spades'),
]);
export const ace = new Card(1, 'hearts');
