import { type Card, SUITS } from '#lib/cards/card.ts';

export function arranged(hand: Card[]): Card[] {
  const copy = [...hand];
  copy.sort((a, b) => {
    const bySuit = SUITS.indexOf(a.suit) - SUITS.indexOf(b.suit);
    if (bySuit !== 0) return bySuit;
    return a.rank - b.rank;
  });
  return copy;
}
