// Runs in the sandbox.
import { newGame } from '#lib/games/war/new-game.ts';
import { count } from '#lib/games/war/pile-extras.ts';
import { play } from '#lib/games/war/play.ts';
import type { Aces } from '#lib/games/war/rules.ts';
import { CHECK_FROM } from '#lib/games/war/statistics.ts';
import type { Deal, Kind, Progress, Query } from './query.ts';

const SEEDS_BETWEEN_REPORTS = 200;

/** Plays one game. `ties` is how many in a row make a war worth noting. */
export function examine(seed: number, aces: Aces, ties: number): Deal | null {
  const game = newGame({ seed, aces });
  let [wars, inARow, war, round] = [0, 0, 0, 0];
  game.shuffle();
  game.deal();
  const result = play(
    game,
    (moment) => {
      if (moment === 'collecting') inARow = 0;
      if (moment !== 'staked') return;
      wars++;
      if (++inARow === ties && war === 0) [war, round] = [wars - ties + 1, game.round - ties + 1];
    },
    CHECK_FROM,
  );
  if (result === 'endless') return null;
  return { seed, rounds: game.round, pot: count(game.pot), wars, run: { war, round } };
}

const MATCHES: Record<Kind, (deal: Deal, rounds: number) => boolean> = {
  double: ({ run }, rounds) => run.war > 0 && run.round <= rounds,
  'mid-war': (deal, rounds) => deal.pot > 0 && deal.rounds <= rounds,
  short: (deal, rounds) => deal.rounds <= rounds,
  long: (deal, rounds) => deal.rounds >= rounds,
};

export function main(query: Query, emit: (progress: Progress) => void): void {
  const { kind, rounds, ties, aces, from, seeds, most } = query;
  let found = 0;
  for (let searched = 1; searched <= seeds && found < most; searched++) {
    const deal = examine(from + (searched - 1), aces, ties);
    if (deal && MATCHES[kind](deal, rounds)) {
      found++;
      emit({ searched, deal });
    } else if (searched % SEEDS_BETWEEN_REPORTS === 0 || searched === seeds) {
      emit({ searched, deal: null });
    }
  }
}
