import type { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import {
  callsMathRandom,
  callsSort,
  expectEqual,
  expectTrue,
  testDeals,
  testExamples,
} from 'faceup/card-tests';
import { boundedPicker, type Picker } from '#lib/random/pickers.ts';
import {
  expectNoFavourite,
  leastChances,
} from '../../expect-no-favourite.ts';
import { shuffle } from './solution.ts';

const HEAVIEST = 4;

function within(pick: Picker): Picker {
  return (n) => {
    expectTrue(
      n <= HEAVIEST,
      'You asked pick for a range greater than heaviest.',
    );
    return pick(n);
  };
}

const withWeightsTo =
  (heaviest: number) =>
  (cards: Card[], pick: Picker): void =>
    shuffle(cards, within(pick), heaviest);

testExamples('All chance comes from pick', ['3H 4S 2C'], (deck) => {
  const calls = callsMathRandom(() =>
    shuffle(deck, boundedPicker(1), HEAVIEST),
  );
  expectTrue(!calls, 'Your shuffle called Math.random.');
});

testExamples('The range stays as it is', ['3H 4S 2C'], (deck) => {
  shuffle(deck, within(boundedPicker(1)), HEAVIEST);
});

testExamples(
  'No card is lost or copied',
  ['', '3H', '3H 4S 2C 9D KD 7S'],
  (deck) => {
    const before = [...deck];
    shuffle(deck, boundedPicker(1), 10);
    const kept = before.every((card) => deck.includes(card));
    expectTrue(kept, 'A card is missing after the shuffle.');
    expectEqual('The number of cards', deck.length, before.length);
  },
);

testExamples(
  'Rank and suit make no difference',
  ['4S 2C'],
  ([a, b]) => {
    const unmoved = (pair: Card[]): number | undefined =>
      leastChances(withWeightsTo(HEAVIEST), pair).get(faces(pair));
    expectTrue(
      unmoved([a, b]) === unmoved([b, a]),
      'Which card comes first depends on what the cards are.',
    );
  },
  { steps: 1_000_000 },
);

testExamples(
  'With weights from 1 to 4, no order of three cards gets more than its share',
  ['3H 4S 2C'],
  (deck) => expectNoFavourite(withWeightsTo(HEAVIEST), deck),
  { steps: 5_000_000 },
);

testExamples(
  'With weights of 1 or 2, even a long run of ties favours neither card',
  ['4S 2C'],
  (deck) => expectNoFavourite(withWeightsTo(2), deck),
  { steps: 1_000_000 },
);

// An answer may sort by hand, or draw small weights, but then it must
// show the other half of the idea.
testExamples(
  'The cards are still weighed and sorted',
  ['3H 4S 2C'],
  (deck) => {
    const pick = boundedPicker(1);
    const ranges: number[] = [];
    const noted: Picker = (n) => {
      ranges.push(n);
      return pick(n);
    };
    const sorts = callsSort(() => shuffle(deck, noted, 20));
    expectTrue(
      sorts || ranges.some((n) => n > deck.length),
      'With heaviest at 20, your shuffle never asked pick for a weight in that range, and never called sort. Keep the idea: give each card a weight, and sort by it.',
    );
  },
);

testDeals(
  'A hand of any size keeps its cards',
  { most: 26, steps: 500_000 },
  (deck) => {
    const before = [...deck];
    shuffle(deck, boundedPicker(deck.length), 1000);
    expectTrue(
      deck.length === before.length &&
        before.every((card) => deck.includes(card)),
      'The cards are not the ones that it was given.',
    );
  },
);
