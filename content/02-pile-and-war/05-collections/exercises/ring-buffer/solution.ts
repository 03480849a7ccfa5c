import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { everyCard, naturalOrder } from '#lib/games/war/order.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { rearrange } from './given.ts';

export class Pile implements Iterable<Card> {
  #slots: (Card | null)[] = [null, null, null, null];
  #top = 0;
  #size = 0;

  takeTop(): Card {
    const card = this.#slots[this.#top];
    if (card === null) throw new Error('The pile is empty.');
    this.#slots[this.#top] = null;
    this.#top = this.#wrap(this.#top + 1);
    this.#size--;
    return card;
  }

  putOnTop(card: Card): void {
    this.#makeRoom();
    this.#top = this.#wrap(this.#top - 1);
    this.#slots[this.#top] = card;
    this.#size++;
  }

  putAtBottom(card: Card): void {
    this.#makeRoom();
    this.#slots[this.#wrap(this.#top + this.#size)] = card;
    this.#size++;
  }

  isEmpty(): boolean {
    return this.#size === 0;
  }

  *[Symbol.iterator](): Iterator<Card> {
    for (let n = 0; n < this.#size; n++) {
      yield this.#slots[this.#wrap(this.#top + n)]!;
    }
  }

  #wrap(index: number): number {
    return (index + this.#slots.length) % this.#slots.length;
  }

  #makeRoom(): void {
    if (this.#size < this.#slots.length) return;
    const spare = Array(this.#size).fill(null);
    this.#slots = [...this, ...spare];
    this.#top = 0;
  }

  // The rest is built on your methods.

  static of(cards: Iterable<Card>): Pile {
    const pile = new Pile();
    for (const card of cards) pile.putAtBottom(card);
    return pile;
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
