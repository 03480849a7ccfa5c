import type { Card } from '#lib/cards/card.ts';

export interface JavaIterator extends Iterator<Card> {
  /** Removes the card that `next` last gave. */
  remove?(): void;
}

export class LeakyPile {
  readonly #cards: Card[];

  constructor(cards: Card[]) {
    this.#cards = [...cards];
  }

  [Symbol.iterator](): JavaIterator {
    const cards = this.#cards;
    let index = 0;
    return {
      next() {
        if (index === cards.length) return { done: true, value: null };
        return { done: false, value: cards[index++] };
      },
      remove() {
        cards.splice(--index, 1);
      },
    };
  }
}
