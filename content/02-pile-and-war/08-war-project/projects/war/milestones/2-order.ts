import {
  anyInteger,
  expectEqual,
  mapped,
  testCalls,
  testDeals,
  testExamples,
} from 'faceup/card-tests';
import { expectedPile } from '../checks/expected-pile.ts';
import { shuffle } from '../checks/expected.ts';
import { anyGivenCard, given, pileOf } from '../checks/trials.ts';
import { seeded } from '../given/pick.ts';

testExamples(
  'shuffle picks once for each place but the top',
  ['2C 3C 4C 5C 6C', '2C'],
  (cards) => {
    const asked: number[] = [];
    pileOf(cards).shuffle((n) => (asked.push(n), 0));
    const expected = cards
      .slice(1)
      .map((_, turn) => cards.length - turn);
    expectEqual('The numbers that pick was given', asked, expected);
  },
);

testDeals(
  'The picks decide the order',
  { most: 52, deals: 16 },
  (cards) => {
    const pile = pileOf(cards);
    pile.shuffle(seeded(7));
    expectEqual(
      'The pile after shuffle(seeded(7))',
      [...pile],
      shuffle(cards.map(given), seeded(7)),
    );
  },
);

testDeals(
  'sort orders by suit, and then by rank',
  { most: 52, deals: 16 },
  (cards) => {
    const [pile, expected] = [pileOf(cards), expectedPile()];
    for (const card of cards) expected.putAtBottom(given(card));
    pile.sort();
    expected.sort();
    expectEqual('The sorted pile', [...pile], [...expected]);
  },
);

testCalls('All seven operations work together', {
  answer: () => pileOf([]),
  model: expectedPile,
  commands: {
    putOnTop: [anyGivenCard()],
    putAtBottom: [anyGivenCard()],
    shuffle: [mapped(anyInteger(1, 99), seeded)],
    sort: [],
  },
  calls: { takeTop: [] },
  observers: {
    'isEmpty()': (pile) => pile.isEmpty(),
    'The cards': (pile) => [...pile],
  },
  most: 60,
  cases: 12,
});
