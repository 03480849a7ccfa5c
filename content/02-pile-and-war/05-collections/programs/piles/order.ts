import { ACE, Card, KING, type Suit } from '#lib/cards/card.ts';

const SUIT_ORDER: Suit[] = ['diamonds', 'hearts', 'clubs', 'spades'];

export function naturalOrder(a: Card, b: Card): number {
  const suits = SUIT_ORDER.indexOf(a.suit) - SUIT_ORDER.indexOf(b.suit);
  return suits || a.rank - b.rank;
}

export function* everyCard(): Generator<Card> {
  for (let rank = ACE; rank <= KING; rank++) {
    for (const suit of SUIT_ORDER) yield new Card(rank, suit);
  }
}
