import { Stock } from '#lib/games/solitaire/stock.ts';
import { Waste } from '#lib/games/solitaire/waste.ts';

const waste = new Waste();
const stock = new Stock(waste);

console.log(stock.whyNotGive(waste) ?? 'The stock will give.');
