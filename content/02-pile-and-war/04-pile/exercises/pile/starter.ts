import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { everyCard, naturalOrder } from '#lib/games/war/order.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { rearrange } from './given.ts';

export class Pile implements Iterable<Card> {
  readonly #cards: Card[] = [];

  static of(cards: Card[]): Pile {
    const pile = new Pile();
    // Give the new pile these cards.
    return pile;
  }

  takeTop(): Card {
    throw new Error('takeTop is not written yet.');
  }

  putOnTop(card: Card): void {
    // Add the card above the others.
  }

  putAtBottom(card: Card): void {
    // Add the card below the others.
  }

  isEmpty(): boolean {
    return true;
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
