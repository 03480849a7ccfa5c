import { fisherYates } from '#lib/cards/shuffles.ts';
import { boundedPicker } from '#lib/random/pickers.ts';
import { grow } from './programs/support/grow.ts';
import { height } from './programs/support/height.ts';

const DECK = 52;
const SHUFFLES = 1000;

/** The most looks that a binary search takes among so many cards. */
function mostLooks(size: number): number {
  return size === 0 ? 0 : 1 + mostLooks(Math.floor(size / 2));
}

export const looks = {
  deck: mostLooks(DECK),
  twoDecks: mostLooks(2 * DECK),
  million: mostLooks(1_000_000),
};

function heightOfDeck(seed?: number): number {
  const deck = Array.from({ length: DECK }, (_, index) => index);
  if (seed !== undefined) fisherYates(deck, boundedPicker(seed));
  return height(grow(deck, (a, b) => a - b));
}

const shuffled = Array.from({ length: SHUFFLES }, (_, index) =>
  heightOfDeck(index + 1),
);

export const heights = {
  shuffles: SHUFFLES,
  sorted: heightOfDeck(),
  mean: shuffled.reduce((sum, each) => sum + each) / SHUFFLES,
  tallest: Math.max(...shuffled),
};
