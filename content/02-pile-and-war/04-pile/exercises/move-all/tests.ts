import type { Card } from '#lib/cards/card.ts';
import { Pile } from '#lib/games/war/pile.ts';
import {
  anyArray,
  anyCard,
  expectEqual,
  expectNoCopies,
  show,
  testDeals,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
import { moveAllTo } from './solution.ts';

/** The test's own arrays are emptied, so each card is in one place. */
function move(first: Card[], second: Card[]): { from: Pile; to: Pile } {
  const from = show('From', Pile.of(first.splice(0)));
  const to = show('To', Pile.of(second.splice(0)));
  moveAllTo(from, to);
  return { from, to };
}

testDeals(
  'The cards go under the others, in the order they had',
  { hands: 2, most: 5, deals: 8 },
  (first, second) => {
    const both = [...second, ...first];
    expectEqual('The receiving pile', move(first, second).to, both);
  },
);

testExamples(
  'No card is left behind',
  ['2C 3C 4C / KH'],
  (first, second) => {
    expectEqual('The giving pile', move(first, second).from, []);
  },
);

testExamples(
  'Moving a pile to itself changes nothing',
  ['2C 3C 4C'],
  (given) => {
    const before = [...given];
    const pile = show('Pile', Pile.of(given.splice(0)));
    moveAllTo(pile, pile);
    expectEqual('The pile', pile, before);
  },
  { steps: 2000 },
);

function expectMoved(first: Card[], second: Card[]): void {
  const both = [...second, ...first];
  const { from, to } = move(first, second);
  expectEqual('The two piles', [from, to], [[], both]);
  expectNoCopies(to, both);
}

testExamples(
  'Two piles that look alike are still two piles',
  ['2C 3C / 2C 3C'],
  expectMoved,
);

const anyPile = anyArray(anyCard(), { most: 104 });

testInputs(
  'Piles of any size are moved whole',
  { from: anyPile, to: anyPile },
  ({ from, to }) => expectMoved(from, to),
  { cases: 20 },
);
