import type { Card } from '#lib/cards/card.ts';

export function deal(deck: Card[], players: number): Card[][] {
  const hands: Card[][] = [];
  for (let seat = 0; seat < players; seat++) {
    hands.push([]);
  }
  for (let turn = 0; deck.length > 0; turn++) {
    const card = deck.shift()!;
    hands[turn % players].push(card);
  }
  return hands;
}
