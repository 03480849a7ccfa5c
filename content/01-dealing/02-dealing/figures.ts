import { GameRule } from '#lib/games/dealing/game-rule.ts';
import { scaledPicker } from '#lib/random/pickers.ts';

const game = new GameRule(scaledPicker(1));
game.makeCards();
game.weighCards();

let swaps = 0;
while (!game.isShuffled()) {
  game.sortOnePass();
  swaps += game.swaps;
}

/** The work of shuffling with seed 1. */
export const shuffle = {
  passes: game.passes,
  mostPasses: game.deck.length - 1,
  swaps,
};
