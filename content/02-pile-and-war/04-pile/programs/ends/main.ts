import { Card } from '#lib/cards/card.ts';
import { face } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';

const pile = new Pile();
pile.putOnTop(new Card(7, 'clubs'));
pile.putOnTop(new Card(12, 'hearts'));
pile.putAtBottom(new Card(2, 'spades'));

while (!pile.isEmpty()) {
  const card = pile.takeTop();
  console.log(face(card));
}
