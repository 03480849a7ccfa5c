import type { Card } from '#lib/cards/card.ts';
import { Pile } from '#lib/games/war/pile.ts';
import { boundedPicker } from '#lib/random/pickers.ts';

const HAND_SIZE = 7;

/** Player one's hand, player two's, and the stock from its top. */
export type Deal = readonly (readonly Card[])[];

export function shuffledDeal(seed: number): Deal {
  const deck = Pile.fullDeck();
  deck.shuffle(boundedPicker(seed));
  const cards = [...deck];
  return [
    cards.splice(0, HAND_SIZE),
    cards.splice(0, HAND_SIZE),
    cards,
  ];
}
