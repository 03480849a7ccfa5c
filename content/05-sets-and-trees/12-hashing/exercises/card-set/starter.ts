import type { Card } from '#lib/cards/card.ts';

export class CardSet {
  readonly #hash: (card: Card) => number;
  #buckets: Card[][] = [[], [], [], []];
  #size = 0;

  constructor(hash: (card: Card) => number) {
    this.#hash = hash;
  }

  get size(): number {
    return this.#size;
  }

  has(card: Card): boolean {
    // this.#hash(card) gives the card's hash.
    return false;
  }

  add(card: Card): void {}

  delete(card: Card): void {}
}
