import { Foundation } from '#lib/games/solitaire/foundation.ts';
import type { Pile } from '#lib/games/solitaire/pile.ts';
import { cardFrom } from '#lib/games/solitaire/position.ts';
import { Stock } from '#lib/games/solitaire/stock.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';
import { Waste } from '#lib/games/solitaire/waste.ts';

const waste = new Waste();
const piles: Pile[] = [
  new Stock(waste),
  waste,
  new Foundation(),
  new Tableau(),
];
const ace = cardFrom('AS');

for (const pile of piles) {
  const refusal = pile.whyNotTake(ace);
  console.log(refusal ?? 'Yes.');
}
