import { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { type Ends, topToBottom } from './ends.ts';
import { LinkedPile } from './linked-pile.ts';
import { RingPile } from './ring-pile.ts';

const cards = [2, 3, 4].map((rank) => new Card(rank, 'clubs'));
const piles: Ends<Card>[] = [
  Pile.of(cards),
  LinkedPile.of(cards),
  RingPile.of(cards),
];

for (const pile of piles) {
  topToBottom(pile);
  console.log(faces(pile));
}
