import { duel } from './support/duel.ts';

function hash(hands: number[][]): number {
  let sum = 0;
  for (const rank of hands.flat()) sum += rank;
  return sum;
}

const buckets: string[][] = [[], [], [], []];
const hands = [[5], [2, 4, 3]];
for (let round = 1; round <= 4; round++) {
  buckets[hash(hands) % 4].push(hands.join(' / '));
  duel(hands);
}
console.log(buckets.filter((bucket) => bucket.length > 0).length);
