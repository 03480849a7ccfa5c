import type { Card } from '#lib/cards/card.ts';
import { face } from '#lib/cards/notation.ts';
import {
  anyArray,
  anyCard,
  anyInteger,
  anyOf,
  expectEqual,
  expectNoCopies,
  expectTrue,
  testCalls,
  testExamples,
  testInputs,
} from 'faceup/card-tests';
import { byRank } from '../../programs/support/cards.ts';
import { SearchTree as Model } from '../../programs/support/search-tree.ts';
import type { Comparator } from './given.ts';
import { placesIn } from './places.ts';
import { SearchTree } from './solution.ts';

function treeOf(
  given: Card[],
  compare: Comparator<Card> = byRank,
): SearchTree<Card> {
  const tree = new SearchTree(compare);
  for (const card of given) tree.add(card);
  return tree;
}

/** Each card's place, by the task's rule and with no nodes. */
function rightPlaces(
  given: Card[],
  compare: Comparator<Card>,
): Map<string, Card> {
  const places = new Map<string, Card>();
  for (const card of given) {
    let place = 'root';
    while (places.has(place)) {
      const isEarlier = compare(card, places.get(place)!) < 0;
      place += isEarlier ? '.left' : '.right';
    }
    places.set(place, card);
  }
  return places;
}

function expectShape(
  tree: SearchTree<Card>,
  given: Card[],
  compare: Comparator<Card> = byRank,
): void {
  const places = placesIn<Card>(tree);
  for (const [place, card] of rightPlaces(given, compare)) {
    const found = places.filter(([, item]) => item === card);
    expectEqual(
      `Where ${face(card)} hangs`,
      found.map(([where]) => where).join(' and ') || 'nowhere',
      place,
    );
  }
  expectEqual('The number of nodes', places.length, given.length);
}

function testShapes(title: string, deals: string[]): void {
  testExamples(title, deals, (given) =>
    expectShape(treeOf(given), given),
  );
}

testShapes('The first card is the root', ['7C']);

testShapes('A lower card goes left, and a higher one right', [
  '7C 4D',
  '7C JS',
  '7C 6D',
]);

testShapes('A card goes on down until it finds an empty place', [
  '7C 4D 5S',
  '7C JS 9H',
  '7C 4D JS 9H 2H KD 5S 3C QC',
]);

testShapes('A card that ties is kept, and goes right', [
  '7C 7H',
  '7C 9H 7S 9D',
]);

testExamples('find returns the card at the root', ['7C'], ([seven]) => {
  expectEqual('find(7♣)', treeOf([seven]).find(seven), seven);
});

testExamples(
  'find returns a card from further down',
  ['7C 4D', '7C JS', '7C 4D JS 9H 2H KD 5S'],
  (given) => {
    const tree = treeOf(given);
    for (const card of given) {
      expectEqual(`find(${face(card)})`, tree.find(card), card);
    }
  },
);

testExamples(
  'find returns null if no card ties',
  [' / 7C', '7C / 4D JS', '7C 4D JS / 2H 5S 9H KD'],
  (given, missing) => {
    const tree = treeOf(given);
    for (const card of missing) {
      expectEqual(`find(${face(card)})`, tree.find(card), null);
    }
  },
);

testExamples(
  'Asked for one nine, find returns the nine that the tree holds',
  ['7C JS 9H / 9S'],
  (given, [wanted]) => {
    const found = treeOf(given).find(wanted);
    expectEqual(`find(${face(wanted)})`, found, given.at(-1));
    expectNoCopies([found], given);
  },
);

testExamples(
  'The same card can be added twice',
  ['7C 4D'],
  ([seven, four]) => {
    const places = placesIn(treeOf([seven, four, four]));
    expectEqual('The number of nodes', places.length, 3);
  },
);

const ORDERS: Record<string, Comparator<Card>> = {
  'by rank': byRank,
  'highest first': (a, b) => (b.rank - a.rank) / 100,
  'by suit': (a, b) => a.suit.localeCompare(b.suit),
};

const ANY_SEARCH = {
  given: anyArray(anyCard(), { most: 40 }),
  wanted: anyCard(),
  order: anyOf(...Object.keys(ORDERS)),
};

testInputs(
  'Any comparator works, and find changes nothing',
  ANY_SEARCH,
  ({ given, wanted, order }) => {
    const compare = ORDERS[order];
    const tree = treeOf(given, compare);
    const found = tree.find(wanted);
    expectShape(tree, given, compare);
    const ties = given.filter((card) => compare(card, wanted) === 0);
    const asked = `find(${face(wanted)})`;
    if (ties.length === 0) return expectEqual(asked, found, null);
    expectTrue(
      ties.includes(found!),
      `${asked} should return one of the tree’s own cards that tie with it.`,
    );
  },
);

testInputs(
  'add and find each follow one path down',
  ANY_SEARCH,
  ({ given, wanted, order }) => {
    const compared = new Set<Card>();
    const tree = treeOf(given, (a, b) => {
      compared.add(a).add(b);
      return ORDERS[order](a, b);
    });
    const places = [...rightPlaces(given, ORDERS[order])];
    for (const method of ['find', 'add'] as const) {
      compared.clear();
      tree[method](wanted);
      const path = places
        .filter(([, card]) => compared.has(card))
        .map(([place]) => place)
        .sort();
      expectTrue(
        path.every((place) => path.at(-1)!.startsWith(place)),
        `${method} compares cards on both sides of a node.`,
      );
    }
  },
  { cases: 30 },
);

type Numbers = Pick<SearchTree<number>, 'add' | 'find'>;
const comparatorOf = (name: string): Comparator<number> =>
  name === 'a' ? (a, b) => a - b : (a, b) => b - a;

testCalls<Numbers>('Any calls, on two trees of numbers, work', {
  answer: (name) => new SearchTree(comparatorOf(name)),
  model: () => new Model(comparatorOf('a')),
  commands: { add: [anyInteger(-9, 9)] },
  calls: { find: [anyInteger(-9, 9)] },
  observers: { 'find(0)': (tree) => tree.find(0) },
});

testExamples(
  'Each tree keeps its own comparator',
  ['7C 4D JS'],
  (given) => {
    const trees = Object.values(ORDERS).map((compare) => ({
      compare,
      tree: new SearchTree(compare),
    }));
    for (const { compare, tree } of trees) {
      for (const card of given) tree.add(card);
      expectShape(tree, given, compare);
    }
  },
);
