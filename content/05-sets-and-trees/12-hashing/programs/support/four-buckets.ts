import type { Card } from '#lib/cards/card.ts';
import { six } from './six.ts';

export function fourBuckets(): Card[][] {
  const buckets: Card[][] = [[], [], [], []];
  for (const card of six) buckets[card.rank % 4].push(card);
  return buckets;
}
