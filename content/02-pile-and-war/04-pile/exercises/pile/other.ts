import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { everyCard, naturalOrder } from '#lib/games/war/order.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { rearrange } from './given.ts';

export class Pile implements Iterable<Card> {
  readonly #slots = new Map<number, Card>();
  #top = 0;

  static of(cards: Card[]): Pile {
    const pile = new Pile();
    for (const card of [...cards].reverse()) pile.putOnTop(card);
    return pile;
  }

  takeTop(): Card {
    const card = this.#slots.get(this.#top);
    if (!card) throw new RangeError('No cards are left.');
    this.#slots.delete(this.#top++);
    return card;
  }

  putOnTop(card: Card): void {
    this.#slots.set(--this.#top, card);
  }

  putAtBottom(card: Card): void {
    this.#slots.set(this.#top + this.#slots.size, card);
  }

  isEmpty(): boolean {
    return this.#slots.size === 0;
  }

  *[Symbol.iterator](): Iterator<Card> {
    for (let n = 0; n < this.#slots.size; n++) {
      yield this.#slots.get(this.#top + n)!;
    }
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
