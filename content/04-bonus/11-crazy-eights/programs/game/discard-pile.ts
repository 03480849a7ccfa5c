import type { Card, Suit } from '#lib/cards/card.ts';

export const EIGHT = 8;

export class DiscardPile {
  readonly #cards: Card[] = [];
  #suit: Suit | null = null;

  accepts(card: Card): boolean {
    if (card.rank === EIGHT) return true;
    return card.suit === this.#suit || card.rank === this.top.rank;
  }

  put(card: Card): void {
    this.#cards.push(card);
    this.#suit = card.suit;
  }

  nameSuit(suit: Suit): void {
    if (this.top.rank !== EIGHT) {
      throw new Error('Only an eight can change the suit.');
    }
    this.#suit = suit;
  }

  get top(): Card {
    return this.#cards.at(-1)!;
  }

  get suit(): Suit | null {
    return this.#suit;
  }
}
