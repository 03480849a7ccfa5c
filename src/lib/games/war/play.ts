import type * as report from './report.ts';
import type { War } from './war.ts';

export type Result = 'won' | 'draw' | 'endless';

/** Told of each moment at which the machine would print a report. */
export type Watcher = (moment: keyof typeof report) => void;

/**
 * Plays a dealt game as the machine does, in a plain loop.
 * Positions are remembered from round `checkFrom` on.
 */
export function play(game: War, watch: Watcher, checkFrom = 0): Result {
  while (!game.someoneIsOut()) {
    if (game.round >= checkFrom) {
      if (game.isRepeating()) return 'endless';
      game.rememberPosition();
    }
    playRound(game, watch);
  }
  return game.bothAreOut() ? 'draw' : 'won';
}

export function playRound(game: War, watch: Watcher): void {
  game.startRound();
  game.turnUp();
  watch('revealed');
  if (game.isTie()) fightWar(game, watch);
  else collect(game, watch);
}

function fightWar(game: War, watch: Watcher): void {
  game.stake();
  watch('staked');
  if (game.someoneIsOut()) return;
  game.turnUp();
  watch('deciding');
  if (game.isTie()) {
    game.putBack();
    watch('returned');
  } else {
    collect(game, watch);
  }
}

function collect(game: War, watch: Watcher): void {
  watch('collecting');
  game.collect();
}
