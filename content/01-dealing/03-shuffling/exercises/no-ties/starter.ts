import type { Card } from '#lib/cards/card.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function shuffle(
  cards: Card[],
  pick: Picker,
  heaviest = 1000,
): void {
  const weights = new Map<Card, number>();
  for (const card of cards) {
    weights.set(card, 1 + pick(heaviest));
  }
  cards.sort((a, b) => weights.get(a)! - weights.get(b)!);
}
