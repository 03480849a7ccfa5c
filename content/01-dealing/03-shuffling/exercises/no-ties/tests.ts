import type { Card } from '#lib/cards/card.ts';
import { faces } from '#lib/cards/notation.ts';
import {
  callsMathRandom,
  chances,
  expectEqual,
  expectTrue,
  testDeals,
  testExamples,
} from '#lib/notebook/harness/kit.ts';
import { boundedPicker, type Picker } from '#lib/random/pickers.ts';
import { shuffle } from './solution.ts';

const HEAVIEST = 4;
const MOST_PICKS = 6;
const CUT_SHORT = 'cut short';

function within(pick: Picker): Picker {
  return (n) => {
    expectTrue(
      n <= HEAVIEST,
      'You asked pick for a range greater than heaviest.',
    );
    return pick(n);
  };
}

/** Drawing again can go on for ever, so long paths are cut short. */
function chancesOf(
  given: Card[],
  name: (cards: Card[]) => string,
): Map<string, number> {
  const found = chances((pick) => {
    const deck = [...given];
    let picks = 0;
    const limited = within((n) => {
      if (++picks > MOST_PICKS) throw CUT_SHORT;
      return pick(n);
    });
    try {
      shuffle(deck, limited, HEAVIEST);
    } catch (error) {
      if (error === CUT_SHORT) return CUT_SHORT;
      throw error;
    }
    return name(deck);
  });
  return new Map(
    [...found].map(([order, fraction]) => {
      const [above, below] = fraction.split('/').map(Number);
      return [order, above / below];
    }),
  );
}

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
      chancesOf(pair, (deck) => `${deck[0] === pair[0]}`).get('true');
    expectTrue(
      unmoved([a, b]) === unmoved([b, a]),
      'Which card comes first depends on what the cards are.',
    );
  },
);

testExamples(
  'No order of three cards gets more than its share',
  ['3H 4S 2C'],
  (deck) => {
    const found = chancesOf(deck, faces);
    expectTrue(
      (found.get(CUT_SHORT) ?? 0) < 1 / 2,
      `Three cards usually take more than ${MOST_PICKS} picks. Draw again only after a tie.`,
    );
    found.delete(CUT_SHORT);
    for (const [order, chance] of found) {
      expectTrue(
        chance <= 1 / 6,
        `With weights from 1 to ${HEAVIEST}, ${order} comes up in ${(100 * chance).toFixed(1)}% of shuffles or more. A fair share is 16.7%.`,
      );
    }
  },
  { steps: 1_000_000 },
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
