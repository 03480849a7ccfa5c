import { Foundation } from '#lib/games/solitaire/foundation.ts';
import type { Pile } from '#lib/games/solitaire/pile.ts';
import { cardFrom } from '#lib/games/solitaire/position.ts';
import { Stock } from '#lib/games/solitaire/stock.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';
import { Waste } from '#lib/games/solitaire/waste.ts';

function tryOut(pile: Pile): void {
  const ace = cardFrom('AS');
  console.log(pile.whyNotTake(ace));
  pile.add(ace);
  console.log(pile.whyNotGive(new Waste()));
}

const waste = new Waste();
const piles = [
  waste,
  new Stock(waste),
  new Tableau(),
  new Foundation(),
];
tryOut(piles[Math.floor(Math.random() * piles.length)]);
