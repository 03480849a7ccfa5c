import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { everyCard, naturalOrder } from '#lib/games/war/order.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { rearrange } from './given.ts';

export class Pile implements Iterable<Card> {
  readonly #cards: Card[] = [];

  static of(cards: Card[]): Pile {
    const pile = new Pile();
    for (const card of cards) pile.putAtBottom(card);
    return pile;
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

  [Symbol.iterator](): Iterator<Card> {
    return this.#cards.values();
  }

  static fullDeck(): Pile {
    return Pile.of(everyCard());
  }

  shuffle(pick: Picker, strategy: Shuffle = fisherYates): void {
    rearrange(this, (cards) => strategy(cards, pick));
  }

  sort(): void {
    rearrange(this, (cards) => cards.sort(naturalOrder));
  }
}
