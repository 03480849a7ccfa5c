import type { Card } from '#lib/cards/card.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function shuffle(
  cards: Card[],
  pick: Picker,
  heaviest = 1000,
): void {
  const weights = new Map<Card, number>();
  const used = new Set<number>();
  for (const card of cards) {
    let weight = 1 + pick(heaviest);
    while (used.has(weight)) weight = 1 + pick(heaviest);
    used.add(weight);
    weights.set(card, weight);
  }
  cards.sort((a, b) => weights.get(a)! - weights.get(b)!);
}
