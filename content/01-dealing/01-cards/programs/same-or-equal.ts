import { Card } from '#lib/cards/card.ts';

const mine = new Card(12, 'hearts');
const choices = [mine, new Card(12, 'clubs'), new Card(12, 'hearts')];
const yours = choices[Math.floor(Math.random() * 3)];

compare(mine, yours);

function compare(a: Card, b: Card): void {
  if (a === b) {
    console.log('One card.');
  } else {
    console.log('Two cards.');
  }
}
