import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { everyCard, naturalOrder } from './order.ts';

export class Pile implements Iterable<Card> {
  // The top card is at index 0.
  readonly #cards: Card[] = [];

  static of(cards: Iterable<Card>): Pile {
    const pile = new Pile();
    pile.#cards.push(...cards);
    return pile;
  }

  static fullDeck(): Pile {
    return Pile.of(everyCard());
  }

  takeTop(): Card {
    if (this.isEmpty()) throw new Error('The pile is empty.');
    return this.#cards.shift()!;
  }

  putOnTop(card: Card): void {
    this.#cards.unshift(card);
  }

  putAtBottom(card: Card): void {
    this.#cards.push(card);
  }

  isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  shuffle(pick: Picker, strategy: Shuffle = fisherYates): void {
    strategy(this.#cards, pick);
  }

  sort(): void {
    this.#cards.sort(naturalOrder);
  }

  [Symbol.iterator](): Iterator<Card> {
    return this.#cards.values();
  }
}
