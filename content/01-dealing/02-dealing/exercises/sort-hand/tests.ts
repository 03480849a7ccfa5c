import type { Card } from '#lib/cards/card.ts';
import {
  anyArray,
  anyCard,
  cards,
  expectEqual,
  expectNoCopies,
  expectTrue,
  show,
  testDeals,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
import { fullDeck } from '../../deck.ts';
import { arranged } from './solution.ts';

/** A new deck is in the very order that is wanted. */
const NEW_DECK = fullDeck();

function isArranged(hand: Card[]): void {
  const wanted = NEW_DECK.flatMap((card) =>
    hand.filter((held) => held.equals(card)),
  );
  const result = arranged(hand);
  expectEqual('arranged(hand)', result, wanted);
  expectNoCopies(result, wanted);
}

testExamples(
  'One suit goes from ace to king',
  ['KH 2H TH AH 9H'],
  isArranged,
);
testExamples(
  'Clubs come first, then diamonds, hearts and spades',
  ['7H 7S 7C 7D'],
  isArranged,
);
testExamples(
  'The suit counts for more than the rank',
  ['2S KC 5S 9C'],
  isArranged,
);
testDeals(
  'Any hand comes out in order',
  { most: 13, deals: 12 },
  isArranged,
);

testExamples('Cards are compared as cards', ['3C 2C'], (hand) => {
  let isReadAsText = false;
  for (const card of hand) {
    Object.defineProperty(card, 'toString', {
      value: () => ((isReadAsText = true), '[object Object]'),
    });
  }
  const isMoved = arranged(hand)[0]?.rank === 2;
  expectTrue(
    isMoved || !isReadAsText,
    'The cards were turned into text and compared as that.',
  );
  expectTrue(isMoved, 'The two is still behind the three.');
});

testExamples(
  'The caller’s array keeps its order',
  ['9S 4C 2C'],
  (hand) => {
    arranged(hand);
    expectEqual('The hand afterwards', hand, cards('9S 4C 2C'));
  },
);

testDeals(
  'A hand of any size is arranged in a new array',
  { most: 52, steps: 500_000 },
  (hand) => {
    const before = [...hand];
    isArranged(hand);
    expectEqual('The hand afterwards', hand, before);
    const inOrder = arranged(hand);
    expectTrue(
      arranged(inOrder) !== inOrder,
      'A hand that is in order already comes back as the same array.',
    );
  },
);

testExamples(
  'Even the shortest hands come back in a new array',
  ['', '2C'],
  (hand) => {
    expectTrue(
      arranged(hand) !== hand,
      'It is the array that was given.',
    );
  },
);

testInputs(
  'A hand from two decks keeps both of a pair of twins',
  { hand: anyArray(anyCard(), { most: 20 }) },
  ({ hand }) => isArranged(show('Hand', hand)),
  { cases: 12, steps: 500_000 },
);
