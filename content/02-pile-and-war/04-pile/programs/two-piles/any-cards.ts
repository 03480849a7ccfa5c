import type { Card } from '#lib/cards/card.ts';
import { Pile } from '#lib/games/war/pile.ts';

/** Lists of these sizes, from one shuffled deck. */
export function anyCards(...sizes: number[]): Card[][] {
  const deck = Pile.fullDeck();
  deck.shuffle((n) => Math.floor(Math.random() * n));
  return sizes.map((length) =>
    Array.from({ length }, () => deck.takeTop()),
  );
}
