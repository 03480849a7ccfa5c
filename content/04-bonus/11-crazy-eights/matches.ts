import { CrazyEights } from './programs/game/crazy-eights.ts';
import { shuffledDeal } from './programs/game/deal.ts';
import type { Strategy } from './programs/game/strategies.ts';

/** The machine's rules as a plain loop, which prints nothing. */
export function winnerOf(game: CrazyEights): string {
  game.turnUpStarter();
  for (;;) {
    while (!game.canPlay() && game.canDraw()) game.draw();
    if (game.isBlocked()) return 'Nobody';
    if (game.canPlay()) {
      game.play();
      if (game.isOut()) return game.player.name;
      if (game.isEightOnTop()) game.nameSuit();
    }
    game.endTurn();
  }
}

/** Plays the seeds from 1 up, and counts the wins. */
export function match(
  games: number,
  one: Strategy,
  two: Strategy,
): Record<string, number> {
  const wins: Record<string, number> = {
    'Player one': 0,
    'Player two': 0,
    Nobody: 0,
  };
  for (let seed = 1; seed <= games; seed++) {
    wins[winnerOf(new CrazyEights(shuffledDeal(seed), one, two))]++;
  }
  return wins;
}
