import type { Card } from '#lib/cards/card.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function shuffle(
  cards: Card[],
  pick: Picker,
  heaviest = 1000,
): void {
  const weights = new Map<Card, number>();
  do {
    for (const card of cards) weights.set(card, pick(heaviest));
  } while (new Set(weights.values()).size < cards.length);
  cards.sort((a, b) => weights.get(a)! - weights.get(b)!);
}
