import { type Card, type Suit, SUITS } from '#lib/cards/card.ts';

export function suitToName(hand: readonly Card[]): Suit {
  const counts = new Map<Suit, number>();
  for (const card of hand) {
    if (card.rank === 8) continue;
    counts.set(card.suit, (counts.get(card.suit) ?? 0) + 1);
  }
  let best = SUITS[0];
  for (const [suit, count] of counts) {
    if (count > (counts.get(best) ?? 0)) best = suit;
  }
  return best;
}
