import { Solitaire } from '#lib/games/solitaire/solitaire.ts';
import { remainderPicker } from '#lib/random/pickers.ts';

export function dealt(seed: number): Solitaire {
  const game = new Solitaire(remainderPicker(seed));
  game.shuffle();
  game.deal();
  return game;
}
