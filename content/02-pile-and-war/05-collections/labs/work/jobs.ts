import { Card, KING, SUITS } from '#lib/cards/card.ts';
import { fisherYates } from '#lib/cards/shuffles.ts';
import type { Settings } from 'faceup/lab';
import { boundedPicker } from '#lib/random/pickers.ts';

const WAR_SIZES = [12, 20, 28, 36, 44, 52];
const PILE_SIZES = [4, 13, 26, 39, 52];
const MANY_DECKS = [52, 104, 208, 312, 416, 520];

export function sizesFor({ job, largest }: Settings): number[] {
  if (job === 'war') return WAR_SIZES;
  return largest === '52' ? PILE_SIZES : MANY_DECKS;
}

/** Four aces, four twos and so on, through as many decks as it takes. */
export function someCards(size: number): Card[] {
  return Array.from(
    { length: size },
    (_, n) => new Card((Math.floor(n / 4) % KING) + 1, SUITS[n % 4]),
  );
}

export function twoHands(size: number, seed: number): Card[][] {
  const cards = someCards(size);
  fisherYates(cards, boundedPicker(seed));
  return [cards.slice(0, size / 2), cards.slice(size / 2)];
}
