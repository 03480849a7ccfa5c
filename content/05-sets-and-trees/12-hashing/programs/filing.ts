import type { Card } from '#lib/cards/card.ts';
import { six } from './support/six.ts';

const buckets: Card[][] = [[], [], [], []];
for (const card of six) {
  const index = card.rank % buckets.length;
  buckets[index].push(card);
}
