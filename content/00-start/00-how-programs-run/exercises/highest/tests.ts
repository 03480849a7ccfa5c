import {
  anyArray,
  anyInteger,
  expectEqual,
  test,
  testInputs,
  testModel,
} from 'faceup/card-tests';
import { highest } from './solution.ts';

function expectHighest(ranks: number[], wanted?: number): void {
  expectEqual(`highest([${ranks.join(', ')}])`, highest(ranks), wanted);
}

test('The highest may be first, last or between', () => {
  expectHighest([8, 3, 5], 8);
  expectHighest([3, 5, 7], 7);
  expectHighest([2, 6, 4], 6);
});

test('A ten beats a nine', () => expectHighest([3, 10, 9, 2], 10));

test('An empty hand has no highest', () =>
  expectHighest([], undefined));

test('The caller’s array keeps its order', () => {
  const ranks = [5, 9, 2];
  highest(ranks);
  expectEqual('The ranks afterwards', ranks, [5, 9, 2]);
});

testModel(
  'Any hand gives its highest, and keeps its order',
  { ranks: anyArray(anyInteger(1, 13), { most: 30 }) },
  {
    answer: ({ ranks }) => highest(ranks),
    model: ({ ranks }) =>
      ranks.length > 0 ? Math.max(...ranks) : undefined,
  },
);

testInputs(
  'The highest may be anywhere in a long hand',
  { before: anyInteger(0, 60), after: anyInteger(0, 60) },
  ({ before, after }) => {
    const twos = (count: number): number[] => Array(count).fill(2);
    expectHighest([...twos(before), 3, ...twos(after)], 3);
  },
  { cases: 20 },
);
