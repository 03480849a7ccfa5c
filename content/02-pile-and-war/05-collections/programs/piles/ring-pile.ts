import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { everyCard, naturalOrder } from '#lib/games/war/order.ts';
import type { Picker } from '#lib/random/pickers.ts';
import type { Ends } from './ends.ts';

export class RingPile implements Ends<Card> {
  #slots: (Card | null)[] = [null, null, null, null];
  #top = 0;
  #size = 0;

  static of(cards: Iterable<Card>): RingPile {
    const pile = new RingPile();
    for (const card of cards) pile.putAtBottom(card);
    return pile;
  }

  static fullDeck(): RingPile {
    return RingPile.of(everyCard());
  }

  takeTop(): Card {
    if (this.isEmpty()) throw new Error('The pile is empty.');
    const card = this.#slots[this.#top]!;
    this.#slots[this.#top] = null;
    this.#top = this.#slot(1);
    this.#size--;
    return card;
  }

  putOnTop(card: Card): void {
    if (this.#size === this.#slots.length) this.#grow();
    this.#top = this.#slot(this.#slots.length - 1);
    this.#slots[this.#top] = card;
    this.#size++;
  }

  putAtBottom(card: Card): void {
    if (this.#size === this.#slots.length) this.#grow();
    this.#slots[this.#slot(this.#size)] = card;
    this.#size++;
  }

  isEmpty(): boolean {
    return this.#size === 0;
  }

  shuffle(pick: Picker, strategy: Shuffle = fisherYates): void {
    const cards = [...this];
    strategy(cards, pick);
    this.#refill(cards, this.#slots.length);
  }

  sort(): void {
    this.#refill([...this].sort(naturalOrder), this.#slots.length);
  }

  #slot(depth: number): number {
    return (this.#top + depth) % this.#slots.length;
  }

  #grow(): void {
    this.#refill([...this], 2 * this.#slots.length);
  }

  #refill(cards: Card[], capacity: number): void {
    const spare = Array(capacity - cards.length).fill(null);
    this.#slots = cards.concat(spare);
    this.#top = 0;
  }

  *[Symbol.iterator](): Iterator<Card> {
    for (let depth = 0; depth < this.#size; depth++) {
      yield this.#slots[this.#slot(depth)]!;
    }
  }
}
