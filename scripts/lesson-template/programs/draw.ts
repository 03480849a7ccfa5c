import { Card } from '#lib/cards/card.ts';

function draw(pile: Card[]): Card | undefined {
  return pile.pop();
}

const pile = [new Card(1, 'spades'), new Card(12, 'hearts')];
draw(pile);
console.log(pile.length);
