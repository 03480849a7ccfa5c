import { ACE, Card, KING, SUITS } from '#lib/cards/card.ts';

export function fullDeck(): Card[] {
  const deck: Card[] = [];
  for (const suit of SUITS) {
    for (let rank = ACE; rank <= KING; rank++) {
      deck.push(new Card(rank, suit));
    }
  }
  return deck;
}
