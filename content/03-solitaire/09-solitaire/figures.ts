import { COLUMNS, STOCK } from '#lib/games/solitaire/places.ts';
import { Solitaire } from '#lib/games/solitaire/solitaire.ts';
import { remainderPicker } from '#lib/random/pickers.ts';

const game = new Solitaire(remainderPicker(1));
game.deal();
const piles = game.layout();

export const inColumns = COLUMNS.flatMap((pile) => piles[pile]).length;
export const inStock = piles[STOCK].length;
