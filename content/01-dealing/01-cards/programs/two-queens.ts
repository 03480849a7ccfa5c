import { Card } from '#lib/cards/card.ts';

const mine = new Card(12, 'hearts');
const yours = new Card(12, 'hearts');

const seen = new Set<Card>();
seen.add(mine);
seen.add(yours);
console.log(seen.size);
