import { anyRanks } from './any-ranks.ts';

const ranks = anyRanks(3);
let total = 0;

for (const rank of ranks) {
  total += rank;
}
console.log(total);
