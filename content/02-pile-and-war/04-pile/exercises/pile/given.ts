import { ACE, Card, KING, type Suit } from '#lib/cards/card.ts';

interface Ends {
  isEmpty(): boolean;
  takeTop(): Card;
  putAtBottom(card: Card): void;
}

const ORDER: Suit[] = ['diamonds', 'hearts', 'clubs', 'spades'];

export function naturalOrder(a: Card, b: Card): number {
  return (
    ORDER.indexOf(a.suit) - ORDER.indexOf(b.suit) || a.rank - b.rank
  );
}

export function allCards(): Card[] {
  const cards: Card[] = [];
  for (let rank = ACE; rank <= KING; rank++) {
    cards.push(...ORDER.map((suit) => new Card(rank, suit)));
  }
  return cards;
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
