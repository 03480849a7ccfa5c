import { face } from '#lib/cards/notation.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { someCards } from '../jobs.ts';

export function main({ size }: { size: number }): void {
  const pile = Pile.of(someCards(size));
  while (!pile.isEmpty()) {
    const card = pile.takeTop();
    console.log(face(card));
  }
}
