import type { Card } from '#lib/cards/card.ts';
import {
  anyCard,
  expectEqual,
  expectNoCopies,
  testCalls,
  testDeals,
  testExamples,
} from 'faceup/card-tests';
import { Pile as Model } from '#lib/games/war/pile.ts';
import { Pile } from './solution.ts';

// No pile here goes on the table, which would read it by iterating.
function pileOf(topFirst: Card[]): Pile {
  const pile = new Pile();
  for (const card of [...topFirst].reverse()) pile.putOnTop(card);
  return pile;
}

testDeals(
  'A loop sees every card, from the top down',
  { most: 6, deals: 8 },
  (given) => {
    const seen = [...pileOf(given)];
    expectEqual('The cards seen', seen, given);
    expectNoCopies(seen, given);
  },
);

testExamples(
  'A loop leaves the pile as it was',
  ['2C 3C 4C'],
  (given) => {
    const pile = pileOf(given);
    Array.from(pile);
    const left: Card[] = [];
    while (!pile.isEmpty()) left.push(pile.takeTop());
    expectEqual('The pile afterwards', left, given);
  },
);

testExamples(
  'A second loop sees what the first saw',
  ['2C 3C 4C'],
  (given) => {
    const pile = pileOf(given);
    const first = [...pile];
    expectEqual('The cards seen the second time', [...pile], first);
  },
);

testExamples(
  'One loop can run inside another',
  ['2C 3C 4C'],
  (given) => {
    const pile = pileOf(given);
    const pairs: Card[][] = [];
    for (const outer of pile) {
      for (const inner of pile) pairs.push([outer, inner]);
    }
    expectEqual('The number of pairs', pairs.length, given.length ** 2);
    expectEqual(
      'The pairs',
      pairs,
      given.flatMap((outer) => given.map((inner) => [outer, inner])),
    );
  },
);

testExamples(
  'A loop sees a change that leaves the size as it was',
  ['2C 3C 4C'],
  ([fresh, top, bottom]) => {
    const pile = pileOf([top, bottom]);
    Array.from(pile);
    pile.takeTop();
    pile.putOnTop(fresh);
    expectEqual('The cards seen', [...pile], [fresh, bottom]);
  },
);

type Stack = Pick<Pile, 'putOnTop' | 'takeTop'> & Iterable<Card>;

testCalls<Stack>(
  'Loops see a pile as it is now, even after one that stopped early',
  {
    answer: () => new Pile(),
    model: () => new Model(),
    commands: { putOnTop: [anyCard()] },
    calls: { takeTop: [] },
    observers: {
      'The first card': ([first]) => first,
      'The cards': (pile) => [...pile],
    },
  },
);
