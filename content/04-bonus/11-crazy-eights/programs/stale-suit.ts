import { Card, type Suit } from '#lib/cards/card.ts';

class DiscardPile {
  readonly cards: Card[] = [];
  named: Suit | null = null;

  accepts(card: Card): boolean {
    if (card.rank === 8) return true;
    const top = this.cards.at(-1)!;
    const suit = this.named ?? top.suit;
    return card.rank === top.rank || card.suit === suit;
  }
}

const discards = new DiscardPile();
discards.cards.push(new Card(8, 'clubs'));
discards.named = 'hearts';
discards.cards.push(new Card(4, 'hearts'));
discards.cards.push(new Card(4, 'spades'));

const nines = [
  new Card(9, 'clubs'),
  new Card(9, 'hearts'),
  new Card(9, 'spades'),
];
const playable = nines.filter((card) => discards.accepts(card));
console.log(playable.map((card) => card.suit).join(' and '));
