import { ACE, Card, KING, SUITS } from '#lib/cards/card.ts';

export const DECK_SIZE = 52;

/** The first cards of a new deck: ace to king, suit by suit. */
export function newDeck(size = DECK_SIZE): Card[] {
  return SUITS.flatMap((suit) =>
    Array.from({ length: KING }, (_, n) => new Card(ACE + n, suit)),
  ).slice(0, size);
}
