import type { Card } from '#lib/cards/card.ts';

export class Pile implements Iterable<Card> {
  // The top card is the last.
  readonly #cards: Card[] = [];

  putOnTop(card: Card): void {
    this.#cards.push(card);
  }

  takeTop(): Card {
    if (this.isEmpty()) throw new Error('The pile is empty.');
    return this.#cards.pop()!;
  }

  isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  [Symbol.iterator](): Iterator<Card> {
    const rest = [...this.#cards];
    return {
      next: () => {
        const value = rest.pop();
        return value ? { value } : { done: true, value };
      },
    };
  }
}
