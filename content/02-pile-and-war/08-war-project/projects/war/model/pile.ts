import type { Card } from '../given/card.ts';
import type { Picker } from '../given/pick.ts';

const SUITS = ['diamonds', 'hearts', 'clubs', 'spades'];

export class Pile implements Iterable<Card> {
  // The top card is at index 0.
  readonly #cards: Card[] = [];

  putOnTop(card: Card): void {
    this.#cards.unshift(card);
  }

  putAtBottom(card: Card): void {
    this.#cards.push(card);
  }

  takeTop(): Card {
    if (this.isEmpty()) throw new Error('The pile is empty.');
    return this.#cards.shift()!;
  }

  isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  shuffle(pick: Picker): void {
    const cards = this.#cards;
    for (let last = cards.length - 1; last > 0; last--) {
      const other = pick(last + 1);
      [cards[last], cards[other]] = [cards[other], cards[last]];
    }
  }

  sort(): void {
    const suitOf = (card: Card): number => SUITS.indexOf(card.suit);
    this.#cards.sort(
      (a, b) => suitOf(a) - suitOf(b) || a.rank - b.rank,
    );
  }

  *[Symbol.iterator](): Iterator<Card> {
    yield* this.#cards;
  }
}
