import type { Suit } from '#lib/cards/card.ts';

export class Card {
  constructor(
    readonly rank: number,
    readonly suit: Suit,
  ) {}

  equals(other: Card): boolean {
    if (other.suit !== this.suit) return false;
    return other.rank - this.rank === 0;
  }
}
