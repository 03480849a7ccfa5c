import { Card } from '#lib/cards/card.ts';
import { BucketSet } from './support/bucket-set.ts';

let made = 0;
class NumberedCard extends Card {
  readonly serial = ++made;
}

const mine = new NumberedCard(12, 'hearts');
const yours = new NumberedCard(12, 'hearts');
const set = new BucketSet<NumberedCard>((card) => card.serial);
set.add(mine);
console.log(mine.equals(yours), set.has(yours));
