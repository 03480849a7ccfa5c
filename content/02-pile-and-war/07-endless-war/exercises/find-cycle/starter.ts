import { codes } from '#lib/cards/notation.ts';
import type { Game } from '../../game.ts';

export function roundsUntilRepeat(game: Game): number | null {
  let rounds = 0;
  while (!game.isOver()) {
    // codes(game.hands[0]) is an array such as ['2C', '3C'].
    game.playRound();
    rounds++;
  }
  return null;
}
