import type { Card } from '#lib/cards/card.ts';
import {
  anyInteger,
  countSteps,
  expectEqual,
  expectNoCopies,
  expectTrue,
  test,
  testCalls,
  testDeals,
  testExamples,
} from 'faceup/card-tests';
import { byRank } from '../../programs/support/cards.ts';
import type { Comparator } from './given.ts';
import { SearchTree } from './solution.ts';

const byValue: Comparator<number> = (a, b) => a - b;

// No tree here goes on the table, which would read it by iterating.
function treeOf<T>(items: T[], compare: Comparator<T>): SearchTree<T> {
  const tree = new SearchTree(compare);
  for (const item of items) tree.add(item);
  return tree;
}

function expectInOrder(
  given: Card[],
  compare: Comparator<Card> = byRank,
): void {
  const seen = [...treeOf(given, compare)];
  expectEqual('The cards seen', seen, given.toSorted(compare));
  expectNoCopies(seen, given);
}

testExamples(
  'A loop sees every card, lowest first',
  ['7C 4D JS', '7C 4D JS 9H 2H KD 5S', '7C'],
  (given) => expectInOrder(given),
);

test('An empty tree has nothing to see', () => expectInOrder([]));

testExamples(
  'A second loop sees what the first saw',
  ['7C 4D JS 5S'],
  (given) => {
    const tree = treeOf(given, byRank);
    const first = [...tree];
    expectEqual('The cards seen the second time', [...tree], first);
  },
);

testExamples(
  'One loop can run inside another',
  ['7C 4D JS', '7C 4D JS 9H 2H KD 5S'],
  (given) => {
    const tree = treeOf(given, byRank);
    const alone = [...treeOf(given, byRank)];
    const outer: Card[] = [];
    for (const card of tree) {
      outer.push(card);
      expectEqual(
        'The cards that the inner loop sees',
        [...tree],
        alone,
      );
    }
    expectEqual('The cards that the outer loop sees', outer, alone);
  },
);

testDeals(
  'Any hand comes out in its comparator’s order, with ties as they came',
  { most: 40 },
  (given) => {
    expectInOrder(given);
    expectInOrder(given, (a, b) => b.rank - a.rank);
  },
);

class SortedCopy {
  readonly #items: number[] = [];

  add(item: number): void {
    this.#items.push(item);
  }

  [Symbol.iterator](): Iterator<number> {
    return this.#items.toSorted(byValue).values();
  }
}

testCalls<Pick<SortedCopy, 'add'> & Iterable<number>>(
  'Loops see a tree as it is now, even after one that stopped early',
  {
    answer: () => new SearchTree(byValue),
    model: () => new SortedCopy(),
    commands: { add: [anyInteger(-9, 9)] },
    observers: {
      'The first item': ([first]) => first,
      'The items': (tree) => [...tree],
    },
    most: 40,
    cases: 15,
  },
);

/** The numbers from `low` to `high`, in an order that grows a bushy tree. */
function middleFirst(low: number, high: number): number[] {
  if (low > high) return [];
  const middle = Math.floor((low + high) / 2);
  return [
    middle,
    ...middleFirst(low, middle - 1),
    ...middleFirst(middle + 1, high),
  ];
}

test('Each item comes without a visit to all the rest', () => {
  const size = 255;
  const tree = treeOf(middleFirst(1, size), byValue);
  const whole = countSteps(() => Array.from(tree));
  const fresh = treeOf(middleFirst(1, size), byValue);
  let loop: Iterator<number> | undefined;
  for (let item = 1; item <= size; item++) {
    const steps = countSteps(() =>
      (loop ??= fresh[Symbol.iterator]()).next(),
    );
    expectTrue(
      steps <= whole / 5,
      `Finding item ${item} of ${size} does much of the work of a whole loop.`,
    );
  }
});
