import { STOCK, WASTE } from '#lib/games/solitaire/places.ts';
import { viewData } from '#lib/games/solitaire/view-data.ts';
import { dealt } from '../app/dealt.ts';

const game = dealt(1);
const shown = viewData(game)[WASTE];

game.play({ type: 'move', from: STOCK, to: WASTE });

const real = game.layout()[WASTE];
console.log(`model ${real.length}, view ${shown.length}`);
