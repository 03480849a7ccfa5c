import { duel } from '../duel.ts';

const hands = [[2, 3], [4]];
const seen = new Set<number[][]>();

let rounds = 0;
while (!seen.has(hands) && rounds < 4) {
  seen.add(hands);
  duel(hands);
  rounds++;
}
console.log(`Rounds played: ${rounds}`);
