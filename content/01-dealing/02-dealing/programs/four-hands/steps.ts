import type { Card } from '#lib/cards/card.ts';

export function deal(deck: Card[], players: number): Card[][] {
  const size = Math.ceil(deck.length / players);
  return Array.from({ length: players }, () => deck.splice(0, size));
}

export function arranged(hand: readonly Card[]): Card[] {
  return [...hand].sort((a, b) => a.rank - b.rank);
}
