import { measuring } from 'faceup/lab';
import { newDeck } from '../common/deck.ts';
import { shuffled } from '../common/shuffled.ts';
import { strategy } from '../common/strategies.ts';

const MOST_PATHS = 1_000_000;

/** Counts on like an odometer whose wheels have these sizes. */
function nextPath(picks: number[], ranges: number[]): number[] | null {
  const path = ranges.map((_, n) => picks[n] ?? 0);
  const wheel = path.findLastIndex((pick, n) => pick + 1 < ranges[n]);
  return wheel < 0 ? null : [...path.slice(0, wheel), path[wheel] + 1];
}

export const main = measuring((settings, tally) => {
  const deck = newDeck(Number(settings.size));
  const shuffle = strategy(settings);
  Math.random = () => {
    tally.add('Math.random');
    return tally.random();
  };

  /** Follows one path, and gives the range of each pick on it. */
  function follow(picks: number[]): number[] {
    const ranges: number[] = [];
    let paths = 1;
    tally.trial(picks.join(' '), () => {
      const origins = shuffled(deck, shuffle, (range) => {
        if (!Number.isInteger(range) || range < 1) {
          throw new RangeError(
            `pick(${range}) has nothing to pick from.`,
          );
        }
        paths *= range;
        if (paths > MOST_PATHS) {
          throw new RangeError(
            'There are over a million paths to walk.',
          );
        }
        return picks[ranges.push(range) - 1] ?? 0;
      });
      const order = origins.map((origin) => origin + 1).join('');
      tally.add(order);
      // Paths are equally likely only if they ask for the same ranges.
      tally.add(`chance of ${order}`, 1 / paths);
      tally.progress += 1 / paths;
    });
    return ranges;
  }

  let picks: number[] | null = [];
  while (picks) picks = nextPath(picks, follow(picks));
});
