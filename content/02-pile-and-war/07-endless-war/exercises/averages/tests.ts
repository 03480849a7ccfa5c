import {
  anyArray,
  anyInteger,
  anyObject,
  anyOf,
  expectEqual,
  expectTrue,
  mapped,
  test,
  testInputs,
} from 'faceup/card-tests';
import type { Summary } from './given.ts';
import { summarise } from './solution.ts';

/** The summary of made-up games, the first of which has seed 1. */
function summaryOf(lengths: (number | null)[]): Summary {
  return summarise((seed) => lengths[seed - 1], lengths.length);
}

/** Sums may differ in the last digits. What is no number stays as it is. */
function rounded(figure: number): number {
  return typeof figure === 'number'
    ? Math.round(figure * 1e6) / 1e6
    : figure;
}

function testFigure(
  title: string,
  figure: keyof Summary,
  lengths: (number | null)[],
  wanted: number,
): void {
  test(title, () => {
    const games = lengths
      .map((length) => length ?? 'endless')
      .join(', ');
    const found = rounded(summaryOf(lengths)[figure]);
    expectEqual(`${figure}, for games of ${games}`, found, wanted);
  });
}

function seedsPlayed(games: number): number[] {
  const seeds: number[] = [];
  summarise((seed) => seeds.push(seed), games);
  return [...new Set(seeds)].sort((a, b) => a - b);
}

test('Each game has a seed of its own', () => {
  expectTrue(
    seedsPlayed(4).length !== 1,
    'Every game was given the same seed.',
  );
});

test('The seeds run from 1', () => {
  expectEqual('The seeds played', seedsPlayed(4), [1, 2, 3, 4]);
});

testFigure('The mean shares out the total', 'mean', [20, 90, 40], 50);
testFigure(
  'The median is the middle length',
  'median',
  [20, 90, 40],
  40,
);
testFigure(
  'Lengths are sorted as numbers',
  'median',
  [82, 1407, 150, 9, 219],
  150,
);
testFigure(
  'An even count has two middles',
  'median',
  [50, 10, 90, 20],
  35,
);
testFigure(
  'Endless games are counted',
  'endless',
  [20, null, 40, null],
  2,
);
testFigure(
  'They are no part of the mean',
  'mean',
  [20, null, 40, null],
  30,
);
testFigure('Nor of the median', 'median', [20, null, 90, null, 40], 40);

testFigure(
  'A very long game is not endless',
  'endless',
  [20, 2_000_000],
  0,
);

const anyGame = mapped(
  anyObject({
    ends: anyOf(true, true, false),
    rounds: anyInteger(1, 3000),
  }),
  ({ ends, rounds }) => (ends ? rounds : null),
);

testInputs(
  'Any games are summed up rightly',
  { games: anyArray(anyGame, { fewest: 1, most: 60 }) },
  ({ games }) => {
    const ended = games
      .filter((rounds) => rounds !== null)
      .sort((a, b) => a - b);
    const count = ended.length;
    if (count === 0) return;

    const { mean, median, endless } = summaryOf(games);
    expectEqual(
      'The summary',
      { mean: rounded(mean), median: rounded(median), endless },
      {
        mean: rounded(
          ended.reduce((sum, rounds) => sum + rounds) / count,
        ),
        median: (ended[(count - 1) >> 1] + ended[count >> 1]) / 2,
        endless: games.length - count,
      },
    );
  },
);
