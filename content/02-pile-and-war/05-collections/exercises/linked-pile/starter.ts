import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { everyCard, naturalOrder } from '#lib/games/war/order.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { rearrange } from './given.ts';

class Link {
  constructor(
    readonly card: Card,
    public below: Link | null,
  ) {}
}

export class Pile implements Iterable<Card> {
  #top: Link | null = null;
  #bottom: Link | null = null;

  takeTop(): Card {
    throw new Error('takeTop is not written yet.');
  }

  putOnTop(card: Card): void {
    // Make a link, and put it first.
  }

  putAtBottom(card: Card): void {
    // Make a link, and put it last.
  }

  isEmpty(): boolean {
    return this.#top === null;
  }

  *[Symbol.iterator](): Iterator<Card> {
    for (let link = this.#top; link !== null; link = link.below) {
      yield link.card;
    }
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
