import { fourBuckets } from './support/four-buckets.ts';

const buckets = fourBuckets();
buckets.push([], [], [], []);

let found = 0;
for (const rank of [9, 4, 6, 5, 10, 7]) {
  const index = rank % buckets.length;
  if (buckets[index].some((card) => card.rank === rank)) found++;
}
console.log(found);
