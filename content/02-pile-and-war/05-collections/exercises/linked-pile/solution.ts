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
    if (this.#top === null) throw new Error('The pile is empty.');
    const { card, below } = this.#top;
    this.#top = below;
    if (below === null) this.#bottom = null;
    return card;
  }

  putOnTop(card: Card): void {
    const link = new Link(card, this.#top);
    if (this.isEmpty()) this.#bottom = link;
    this.#top = link;
  }

  putAtBottom(card: Card): void {
    const last = new Link(card, null);
    if (this.#bottom) this.#bottom.below = last;
    else this.#top = last;
    this.#bottom = last;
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
