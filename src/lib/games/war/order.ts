import { ACE, Card, KING, type Suit } from '#lib/cards/card.ts';

const SUIT_ORDER: Suit[] = ['diamonds', 'hearts', 'clubs', 'spades'];

export function naturalOrder(a: Card, b: Card): number {
  if (a.suit === b.suit) return a.rank - b.rank;
  return SUIT_ORDER.indexOf(a.suit) - SUIT_ORDER.indexOf(b.suit);
}

export function everyCard(): Card[] {
  const cards: Card[] = [];
  for (let rank = ACE; rank <= KING; rank++) {
    for (const suit of SUIT_ORDER) cards.push(new Card(rank, suit));
  }
  return cards;
}
