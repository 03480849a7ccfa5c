export type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';

export const SUITS: readonly Suit[] = [
  'clubs',
  'diamonds',
  'hearts',
  'spades',
];

export const ACE = 1;
export const KING = 13;

export class Card {
  constructor(
    readonly rank: number,
    readonly suit: Suit,
  ) {}

  equals(other: Card): boolean {
    return this.rank === other.rank && this.suit === other.suit;
  }

  isRed(): boolean {
    return this.suit === 'diamonds' || this.suit === 'hearts';
  }
}
