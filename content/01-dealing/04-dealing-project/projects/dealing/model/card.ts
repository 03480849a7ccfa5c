const SUITS = ['C', 'D', 'H', 'S'];
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

export class Card {
  constructor(
    readonly suit: string,
    readonly rank: string,
  ) {}

  static oneOfEach(): Card[] {
    const cards: Card[] = [];
    for (const suit of SUITS) {
      for (const rank of RANKS) cards.push(new Card(suit, rank));
    }
    return cards;
  }

  compareTo(other: Card): number {
    if (this.suit !== other.suit) {
      return SUITS.indexOf(this.suit) - SUITS.indexOf(other.suit);
    }
    return RANKS.indexOf(this.rank) - RANKS.indexOf(other.rank);
  }

  toString(): string {
    return this.rank + this.suit;
  }
}
