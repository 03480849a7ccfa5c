import { ACE, Card, KING, SUITS } from '#lib/cards/card.ts';

export function fullDeck(): Card[] {
  return Array.from(
    { length: KING * SUITS.length },
    (_, n) => new Card(ACE + Math.floor(n / 4), SUITS[n % 4]),
  );
}
