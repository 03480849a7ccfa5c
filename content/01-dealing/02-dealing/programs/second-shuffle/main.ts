import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import { sortByWeight } from '#lib/cards/shuffles.ts';
import { scaledPicker } from '#lib/random/pickers.ts';

const pick = scaledPicker(9);

class WeightedCard {
  readonly suit = 'spades';
  readonly weight = 1 + pick(1000);
  constructor(readonly rank: number) {}
}

const ranks = [1, 2, 3, 4, 5, 6];
const theirs = ranks.map((rank) => new WeightedCard(rank));
const ours = ranks.map((rank) => new Card(rank, 'hearts'));

for (let game = 1; game <= 3; game++) {
  bubbleSort(theirs, (card) => card.weight);
  sortByWeight(ours, pick);
  console.log(`Game ${game}: ${faces(theirs)}    ${faces(ours)}`);
}
