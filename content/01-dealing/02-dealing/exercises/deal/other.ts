import type { Card } from '#lib/cards/card.ts';

export function deal(deck: Card[], players: number): Card[][] {
  const cards = deck.splice(0);
  return Array.from({ length: players }, (_, seat) =>
    cards.filter((_, index) => index % players === seat),
  );
}
