import type { Card } from '#lib/cards/card.ts';
import type { Shuffle } from '#lib/cards/shuffles.ts';
import type { Picker } from '#lib/random/pickers.ts';

/** Shuffles a copy of the deck, and gives where each card came from. */
export function shuffled(
  deck: readonly Card[],
  shuffle: Shuffle,
  pick: Picker,
): number[] {
  const cards = [...deck];
  shuffle(cards, pick);
  const origins = Array.from(cards, (card) => deck.indexOf(card));
  const isWhole =
    origins.length === deck.length &&
    new Set(origins).size === deck.length &&
    !origins.includes(-1);
  if (isWhole) return origins;
  throw new Error('The shuffle lost, added or repeated a card.');
}
