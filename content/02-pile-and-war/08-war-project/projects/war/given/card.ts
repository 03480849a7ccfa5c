export type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';

const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

export class Card {
  /** An ace has rank 1, a jack 11, a queen 12 and a king 13. */
  constructor(
    readonly rank: number,
    readonly suit: Suit,
  ) {}

  /** As in `AC` and `10D`. */
  toString(): string {
    return RANKS[this.rank - 1] + this.suit[0].toUpperCase();
  }
}
