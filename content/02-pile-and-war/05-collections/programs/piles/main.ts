import { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { LinkedPile } from './linked-pile.ts';
import { RingPile } from './ring-pile.ts';

const cards = [2, 3, 4].map((rank) => new Card(rank, 'clubs'));
const array = Pile.of(cards);
const linked = LinkedPile.of(cards);
const ring = RingPile.of(cards);

for (const pile of [array, linked, ring]) {
  pile.putAtBottom(pile.takeTop());
  pile.putAtBottom(pile.takeTop());
  console.log(faces(pile));
}
