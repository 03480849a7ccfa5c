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
    return this.#bucketFor(card).some((held) => held.equals(card));
  }

  add(card: Card): void {
    if (this.has(card)) return;
    this.#bucketFor(card).push(card);
    this.#size++;
    if (this.#size > this.#buckets.length) this.#grow();
  }

  delete(card: Card): void {
    const bucket = this.#bucketFor(card);
    const place = bucket.findIndex((held) => held.equals(card));
    if (place === -1) return;
    bucket.splice(place, 1);
    this.#size--;
  }

  #bucketFor(card: Card): Card[] {
    const index = Math.abs(this.#hash(card)) % this.#buckets.length;
    return this.#buckets[index];
  }

  #grow(): void {
    const cards = this.#buckets.flat();
    const length = 2 * this.#buckets.length;
    this.#buckets = Array.from({ length }, () => []);
    for (const held of cards) this.#bucketFor(held).push(held);
  }
}
