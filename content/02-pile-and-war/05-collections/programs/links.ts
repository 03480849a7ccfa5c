import { Card } from '#lib/cards/card.ts';
import { LinkedPile } from './piles/linked-pile.ts';

const pile = new LinkedPile();
pile.putOnTop(new Card(3, 'clubs'));
pile.putOnTop(new Card(2, 'clubs'));
pile.putAtBottom(new Card(4, 'clubs'));

while (!pile.isEmpty()) {
  pile.takeTop();
}
