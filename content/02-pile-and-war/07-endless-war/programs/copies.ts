import { duel } from '../duel.ts';

const hands = [[2, 3], [4]];
const seen = new Set<number[][]>();
const copy = (): number[][] => hands.map((hand) => [...hand]);

let rounds = 0;
while (!seen.has(copy()) && rounds < 4) {
  seen.add(copy());
  duel(hands);
  rounds++;
}
console.log(`Rounds played: ${rounds}`);
for (const position of seen) console.log(position);
