import type { Card } from '#lib/cards/card.ts';
import { Pile } from '#lib/games/war/pile.ts';
import {
  expectEqual,
  expectNoCopies,
  show,
  testDeals,
  testExamples,
  testPairs,
} from 'faceup/card-tests';
import { duel } from './solution.ts';

/** The test's own arrays are emptied, so each card is in one place. */
function fight(first: Card[], second: Card[]): [string, Pile, Pile] {
  const one = show('Hand 1', Pile.of(first.splice(0)));
  const two = show('Hand 2', Pile.of(second.splice(0)));
  const given = [...one, ...two];
  const ranks = given.map(({ rank }) => rank);
  const result = duel(one, two);
  expectEqual(
    'The rank of each card, afterwards',
    given.map(({ rank }) => rank),
    ranks,
  );
  expectNoCopies([...one, ...two], given);
  return [result, one, two];
}

function expectWinner(winner: string) {
  return (first: Card[], second: Card[]): void =>
    expectEqual('The result', fight(first, second)[0], winner);
}

testExamples(
  'Player one wins with the higher rank',
  ['9C / 4S', 'KS / QC', 'TD / 9D'],
  expectWinner('one'),
);

testExamples(
  'Player two wins with the higher rank',
  ['4S / 9C', '2C / 3S'],
  expectWinner('two'),
);

testExamples(
  'An ace beats any other rank',
  ['AC / KS', 'AH / 2H'],
  expectWinner('one'),
);

testExamples(
  'Equal ranks tie',
  ['7C / 7S', '7H / 7D', 'AS / AD'],
  expectWinner('tie'),
);

testExamples(
  'Both cards go under the winner’s hand, the loser’s first',
  ['9C 2C 3C / 4D 5D', '4D 5D / 9C 2C 3C'],
  ([a, ...restOne], [b, ...restTwo]) => {
    const [, ...hands] = fight([a, ...restOne], [b, ...restTwo]);
    const expected =
      a.rank > b.rank
        ? [[...restOne, b, a], restTwo]
        : [restOne, [...restTwo, a, b]];
    expectEqual('The hands', hands, expected);
  },
);

testExamples(
  'A tie leaves both hands as they were',
  ['7C 2C / 7S 3S'],
  (first, second) => {
    const before = [[...first], [...second]];
    expectEqual('The hands', fight(first, second).slice(1), before);
  },
);

function expectDuel(first: Card[], second: Card[]): void {
  const [[a, ...one], [b, ...two]] = [first, second];
  const strength = ({ rank }: Card): number => (rank === 1 ? 14 : rank);
  const lead = strength(a) - strength(b);
  if (lead > 0) one.push(b, a);
  if (lead < 0) two.push(a, b);
  const expected = lead === 0 ? [[...first], [...second]] : [one, two];
  const [result, ...hands] = fight(first, second);
  expectEqual(
    'The result',
    result,
    ['two', 'tie', 'one'][Math.sign(lead) + 1],
  );
  expectEqual('The hands', hands, expected);
}

testPairs('Every pair of cards is settled rightly', (pair) =>
  expectDuel(pair.splice(0, 1), pair),
);

testDeals(
  'So are hands of any size',
  { hands: 2, fewest: 1, most: 26, deals: 60 },
  expectDuel,
);
