import { Card } from '#lib/cards/card.ts';

const queen = new Card(12, 'hearts');
const seven = new Card(7, 'clubs');

console.log(queen.isRed());
console.log(seven.isRed());
