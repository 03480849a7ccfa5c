import { Card } from '#lib/cards/card.ts';
import { cardAt, Link } from './link.ts';

class Pile {
  top: Link | null = null;
  bottom: Link | null = null;
}

const pile = new Pile();
pile.top = new Link(new Card(4, 'clubs'), null);
pile.bottom = pile.top;
pile.top = null;
console.log(cardAt(pile.top), cardAt(pile.bottom));
