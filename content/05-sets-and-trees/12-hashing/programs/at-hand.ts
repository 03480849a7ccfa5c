import { Card } from '#lib/cards/card.ts';
import { BucketSet } from './support/bucket-set.ts';

export const set = new BucketSet<Card>((card) => card.rank);
set.add(new Card(9, 'hearts'));
set.add(new Card(4, 'spades'));
set.add(new Card(6, 'diamonds'));
set.add(new Card(5, 'clubs'));

export const ten = new Card(10, 'hearts');
