import type { Card } from '#lib/cards/card.ts';
import type { Pile } from './pile.ts';

// What War needs beyond the seven operations, built on those seven.

export function count(pile: Iterable<Card>): number {
  return [...pile].length;
}

export function top(pile: Iterable<Card>): Card {
  const [card] = pile;
  return card;
}

export function moveTop(from: Pile, to: Pile): Card {
  const card = from.takeTop();
  to.putOnTop(card);
  return card;
}

export function moveUnder(from: Pile, to: Pile): void {
  const card = from.takeTop();
  to.putAtBottom(card);
}

export function moveAllTo(from: Pile, to: Pile): void {
  if (from === to) return;
  while (!from.isEmpty()) moveUnder(from, to);
}
