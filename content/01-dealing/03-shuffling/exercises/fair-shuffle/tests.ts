import type { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import {
  anyArray,
  anyInteger,
  callsMathRandom,
  callsSort,
  cards,
  chances,
  expectEqual,
  expectTrue,
  show,
  testDeals,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
import { boundedPicker } from '#lib/random/pickers.ts';
import {
  CUT_SHORT,
  expectNoFavourite,
  orderWithin,
  pathCounter,
} from '../../expect-no-favourite.ts';
import { shuffle } from './solution.ts';

/** Three cards need no path as rare as one in this many. */
const RAREST = 1_000_000;

/** Such a shuffle never ends on the lowest pick, or on the highest. */
function drawsAgain(): boolean {
  const given = cards('2C 3C 4C');
  return [0, 1].some(
    (last) =>
      orderWithin(RAREST, shuffle, given, (n) => last * (n - 1)) ===
      CUT_SHORT,
  );
}

function isFair(given: Card[], orders: number): void {
  if (drawsAgain()) {
    if (given.length <= 3) expectNoFavourite(shuffle, given);
    return;
  }
  // Browsers sort in different ways, so a sort is only noticed.
  let wasSorted = false;
  const count = pathCounter();
  const found = chances((pick) => {
    count();
    const deck = show('Shuffled', [...given]);
    if (callsSort(() => shuffle(deck, pick))) wasSorted = true;
    return faces(deck);
  });
  const actual = [...found.values()].join(' ');
  const fair = Array(orders).fill(`1/${orders}`).join(' ');
  expectTrue(
    actual === fair || !wasSorted,
    'After sorting, some orders are likelier than others.',
  );
  expectEqual('The chance of each order that comes up', actual, fair);
}

testExamples('All chance comes from pick', ['2C 3C 4C'], (deck) => {
  const calls = callsMathRandom(() => shuffle(deck, boundedPicker(1)));
  expectTrue(!calls, 'Your shuffle called Math.random.');
});

testDeals('No card is lost or copied', {}, (deck) => {
  const before = [...deck];
  shuffle(deck, boundedPicker(deck.length));
  const kept = before.every((card) => deck.includes(card));
  expectTrue(kept, 'A card is missing after the shuffle.');
  expectEqual('The number of cards', deck.length, before.length);
});

testExamples(
  'The six orders of three cards are equally likely',
  ['2C 3C 4C'],
  (deck) => isFair(deck, 6),
  { steps: 1_000_000 },
);

testExamples(
  'So are the 24 orders of four cards',
  ['2C 3C 4C 5C'],
  (deck) => isFair(deck, 24),
  { steps: 1_000_000 },
);

testExamples(
  'And the orders of two cards, and of five',
  ['2C 3C', '2C 3C 4C 5C 6C'],
  (deck) => isFair(deck, deck.length === 2 ? 2 : 120),
  { steps: 1_000_000 },
);

testDeals(
  'In a full deck, any card can reach either half',
  { fewest: 52, most: 52, deals: 1, steps: 1_000_000 },
  (deck) => {
    const tops = Array.from({ length: 40 }, (_, seed) => {
      const shuffled = [...deck];
      shuffle(shuffled, boundedPicker(seed * 7919));
      expectTrue(
        deck.every((card) => shuffled.includes(card)),
        'A card is missing after the shuffle.',
      );
      return shuffled.slice(0, 26);
    });
    const moves = (card: Card): boolean =>
      new Set(tops.map((top) => top.includes(card))).size === 2;
    expectTrue(
      deck.every(moves),
      'In 40 shuffles, some card was always in the same half.',
    );
  },
);

testInputs(
  'Items of any kind are all kept, even zeros and repeats',
  { items: anyArray(anyInteger(0, 3)) },
  ({ items }) => {
    const before = items.toSorted();
    shuffle(items, boundedPicker(1));
    expectEqual(
      'The items afterwards, sorted',
      items.toSorted(),
      before,
    );
  },
  { cases: 12 },
);
