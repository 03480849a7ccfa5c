import { fisherYates } from '#lib/cards/shuffles.ts';
import { boundedPicker } from '#lib/random/pickers.ts';
import type { Settings } from 'faceup/lab';

const ONE_DECK = [4, 13, 26, 39, 52];
const TEN_DECKS = [13, 52, 104, 208, 312, 416, 520];

export function sizesFor({ largest }: Settings): number[] {
  return largest === '52' ? ONE_DECK : TEN_DECKS;
}

/** Numbered cards. A bigger deal has the cards of a smaller one. */
export function dealOf(size: number, settings: Settings): number[] {
  const length = Number(settings.largest);
  const deck = Array.from({ length }, (_, index) => index + 1);
  fisherYates(deck, boundedPicker(Number(settings.seed)));
  const deal = deck.slice(0, size);
  return settings.deal === 'sorted' ? deal.sort((a, b) => a - b) : deal;
}
