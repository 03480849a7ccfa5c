import type { Card } from '#lib/cards/card.ts';

export function hashOf(hands: Card[][]): number {
  return hands[0].length;
}
