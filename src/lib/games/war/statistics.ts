import type { WarInput } from './input.ts';
import { newGame } from './new-game.ts';
import { play } from './play.ts';

export interface Lengths {
  readonly total: number;
  /** Null, like `min` and `max`, when no game ended. */
  readonly median: number | null;
  readonly min: number | null;
  readonly max: number | null;
}

export interface Statistics {
  readonly games: number;
  readonly wins: readonly number[];
  readonly draws: number;
  readonly endless: number;
  /** Over the games that end. */
  readonly rounds: Lengths;
}

// An endless game stays endless, so the costly check for a repeat can
// wait until nearly every other game is over.
export const CHECK_FROM = 3000;

/** Plays `games` games, with seeds from `first.seed` upward. */
export function statistics(first: WarInput, games: number): Statistics {
  const wins = [0, 0];
  const ends = { won: 0, draw: 0, endless: 0 };
  const lengths: number[] = [];
  for (let n = 0; n < games; n++) {
    const game = newGame({ ...first, seed: first.seed + n });
    game.shuffle();
    game.deal();
    const result = play(game, () => {}, CHECK_FROM);
    ends[result]++;
    if (game.winner !== null) wins[game.winner]++;
    if (result !== 'endless') lengths.push(game.round);
  }
  const { draw: draws, endless } = ends;
  return { games, wins, draws, endless, rounds: summarise(lengths) };
}

function summarise(lengths: readonly number[]): Lengths {
  if (lengths.length === 0) {
    return { total: 0, median: null, min: null, max: null };
  }
  const sorted = Uint32Array.from(lengths).sort();
  const last = sorted.length - 1;
  const below = sorted[Math.floor(last / 2)];
  const above = sorted[Math.ceil(last / 2)];
  return {
    total: lengths.reduce((sum, length) => sum + length),
    median: (below + above) / 2,
    min: sorted[0],
    max: sorted[last],
  };
}
