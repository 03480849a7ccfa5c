import { Card, type Suit, SUITS } from '#lib/cards/card.ts';
import { fisherYates } from '#lib/cards/shuffles.ts';
import { boundedPicker } from '#lib/random/pickers.ts';

function twosUpTo(highest: number, suits: readonly Suit[]): Card[] {
  return suits.flatMap((suit) =>
    Array.from(
      { length: highest - 1 },
      (_, n) => new Card(n + 2, suit),
    ),
  );
}

const SMALL_DECKS: Readonly<Record<string, Card[]>> = {
  '16 cards of four ranks': twosUpTo(5, SUITS),
  '10 cards of one suit': twosUpTo(11, ['clubs']),
  '6 cards of one suit': twosUpTo(7, ['clubs']),
};

export const FULL_DECK = '52 cards';
export const DECKS = [FULL_DECK, ...Object.keys(SMALL_DECKS)];

/** Nothing for the full deck, which the game deals for itself. */
export function handsOf(
  deck: string,
  seed: number,
): Card[][] | undefined {
  if (deck === FULL_DECK) return undefined;
  const cards = [...SMALL_DECKS[deck]];
  fisherYates(cards, boundedPicker(seed));
  return [cards.splice(0, cards.length / 2), cards];
}
