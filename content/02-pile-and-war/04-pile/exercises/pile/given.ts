import type { Card } from '#lib/cards/card.ts';

interface Ends {
  isEmpty(): boolean;
  takeTop(): Card;
  putAtBottom(card: Card): void;
}

/** Lifts every card out, lets `change` reorder them, and puts them back. */
export function rearrange(
  pile: Ends,
  change: (cards: Card[]) => void,
): void {
  const cards: Card[] = [];
  while (!pile.isEmpty()) cards.push(pile.takeTop());
  change(cards);
  for (const card of cards) pile.putAtBottom(card);
}
