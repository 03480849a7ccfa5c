import type { Card } from '#lib/cards/card.ts';

export function deal(deck: Card[], players: number): Card[][] {
  const hands: Card[][] = [];
  // Give each player an empty hand, and then deal.
  return hands;
}
