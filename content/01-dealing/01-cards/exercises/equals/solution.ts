import type { Suit } from '#lib/cards/card.ts';

export class Card {
  constructor(
    readonly rank: number,
    readonly suit: Suit,
  ) {}

  equals(other: Card): boolean {
    return this.rank === other.rank && this.suit === other.suit;
  }
}
