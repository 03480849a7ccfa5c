import { Card } from '#lib/cards/card.ts';
import { six } from './support/six.ts';

function search(wanted: Card): string {
  let compared = 0;
  for (const card of six) {
    compared++;
    if (card.equals(wanted)) return `Yes, after ${compared}`;
  }
  return `No, after ${compared}`;
}

console.log(search(new Card(4, 'spades')));
console.log(search(new Card(6, 'spades')));
