import { duel } from '../duel.ts';

const hands = [[2, 3], [4]];
const seen = new Set<string>();
const key = (): string => hands.join(' / ');

let rounds = 0;
while (!seen.has(key()) && rounds < 4) {
  seen.add(key());
  duel(hands);
  rounds++;
}
console.log(`Rounds played: ${rounds}`);
