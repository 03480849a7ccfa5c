import {
  expectEqual,
  expectThrow,
  expectTrue,
  test,
  testCalls,
  testExamples,
} from 'faceup/card-tests';
import { expectedPile } from '../checks/expected-pile.ts';
import { anyGivenCard, given, pileOf } from '../checks/trials.ts';

test('A new pile is empty, and takeTop throws', () => {
  const pile = pileOf([]);
  expectEqual('isEmpty()', pile.isEmpty(), true);
  expectTrue(
    typeof pile.takeTop === 'function',
    'The pile has no method takeTop.',
  );
  expectThrow('takeTop() of an empty pile', () => pile.takeTop());
});

testExamples(
  'A card that is put on top is taken first',
  ['2C 3C / KH'],
  (cards, [king]) => {
    const pile = pileOf(cards);
    pile.putOnTop(given(king));
    const taken = [pile.takeTop(), pile.takeTop(), pile.takeTop()];
    expectEqual('The cards, as they were taken', taken, [
      king,
      ...cards,
    ]);
  },
);

testExamples(
  'A loop gives the cards from the top down, every time',
  ['2C 3C 4C'],
  (cards) => {
    const pile = pileOf(cards);
    expectTrue(
      Symbol.iterator in pile,
      'The pile has no method [Symbol.iterator], which for…of needs.',
    );
    expectEqual('The first loop', [...pile], cards);
    expectEqual('The second loop', [...pile], cards);
  },
);

testCalls('Any calls work, on two piles at once', {
  answer: () => pileOf([]),
  model: expectedPile,
  commands: {
    putOnTop: [anyGivenCard()],
    putAtBottom: [anyGivenCard()],
  },
  calls: { takeTop: [] },
  observers: {
    'isEmpty()': (pile) => pile.isEmpty(),
    'The cards': (pile) => [...pile],
  },
  most: 60,
  cases: 12,
});
