import { fourBuckets } from './support/four-buckets.ts';
import { sixOfSpades } from './support/six.ts';

const buckets = fourBuckets();
const index = sixOfSpades.rank % buckets.length;
const bucket = buckets[index];

let compared = 0;
for (let i = 0; i < bucket.length; i++) {
  compared++;
  if (bucket[i].equals(sixOfSpades)) break;
}
console.log(compared);
