import type { Card } from '#lib/cards/card.ts';

export class FourBuckets {
  readonly #hash: (card: Card) => number;
  readonly #buckets: Card[][] = [[], [], [], []];

  constructor(hash: (card: Card) => number) {
    this.#hash = hash;
  }

  has(wanted: Card): boolean {
    const index = this.#indexFor(wanted);
    for (const card of this.#buckets[index]) {
      if (card.equals(wanted)) return true;
    }
    return false;
  }

  add(card: Card): void {
    if (!this.has(card)) this.#buckets[this.#indexFor(card)].push(card);
  }

  #indexFor(card: Card): number {
    return Math.abs(this.#hash(card)) % this.#buckets.length;
  }
}
