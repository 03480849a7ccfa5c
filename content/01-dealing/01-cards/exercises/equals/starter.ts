import type { Suit } from '#lib/cards/card.ts';

export class Card {
  constructor(
    readonly rank: number,
    readonly suit: Suit,
  ) {}

  equals(other: Card): boolean {
    // Compare this card with the other.
    return false;
  }
}
