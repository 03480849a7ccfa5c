import { newGame } from '#lib/games/war/new-game.ts';
import { play } from '#lib/games/war/play.ts';
import { CHECK_FROM } from '#lib/games/war/statistics.ts';

/** The rounds in the full game that a seed deals. */
export function lengthOf(seed: number): number {
  const game = newGame({ seed });
  game.shuffle();
  game.deal();
  play(game, () => {}, CHECK_FROM);
  return game.round;
}
