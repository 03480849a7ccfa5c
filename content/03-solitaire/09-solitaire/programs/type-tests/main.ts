import { whyNotMove } from '#lib/games/solitaire/move-cards.ts';
import { lay } from '#lib/games/solitaire/position.ts';
import { Stock } from '#lib/games/solitaire/stock.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';
import { Waste } from '#lib/games/solitaire/waste.ts';
import { moveByType } from './by-type.ts';

const stock = new Stock(new Waste());
const left = lay(new Tableau(), '6d');
const right = lay(new Tableau(), '7S');

console.log('From the stock to a column');
console.log('  asking: ', whyNotMove(stock, right));
console.log('  by type:', moveByType(stock, right));

console.log('A face-down six onto a seven');
console.log('  asking: ', whyNotMove(left, right));
console.log('  by type:', moveByType(left, right));
