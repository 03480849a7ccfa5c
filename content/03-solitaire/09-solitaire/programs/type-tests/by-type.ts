import type { Pile } from '#lib/games/solitaire/pile.ts';
import { Stock } from '#lib/games/solitaire/stock.ts';
import { Tableau } from '#lib/games/solitaire/tableau.ts';
import { Waste } from '#lib/games/solitaire/waste.ts';

export function moveByType(source: Pile, target: Pile): boolean {
  const fromStock = source instanceof Stock;
  const toWaste = target instanceof Waste;
  if (fromStock !== toWaste) return false;
  if (source.isEmpty()) return false;

  const choices = [source.top()];
  if (source instanceof Tableau && target instanceof Tableau) {
    choices.push(...source.list().filter((card) => card.faceUp));
  }
  const first = choices.find((card) => !target.whyNotTake(card));
  if (first === undefined) return false;
  for (const card of source.takeFrom(first)) target.add(card);
  return true;
}
