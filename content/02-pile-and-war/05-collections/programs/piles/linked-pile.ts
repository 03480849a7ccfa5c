import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { everyCard, naturalOrder } from '#lib/games/war/order.ts';
import type { Picker } from '#lib/random/pickers.ts';
import type { Ends } from './ends.ts';

class Link {
  constructor(
    readonly card: Card,
    public below: Link | null,
  ) {}
}

export class LinkedPile implements Ends<Card> {
  #top: Link | null = null;
  #bottom: Link | null = null;

  static of(cards: Iterable<Card>): LinkedPile {
    const pile = new LinkedPile();
    for (const card of cards) pile.putAtBottom(card);
    return pile;
  }

  static fullDeck(): LinkedPile {
    return LinkedPile.of(everyCard());
  }

  takeTop(): Card {
    const link = this.#top;
    if (link === null) throw new Error('The pile is empty.');
    this.#top = link.below;
    if (this.#top === null) this.#bottom = null;
    return link.card;
  }

  putOnTop(card: Card): void {
    this.#top = new Link(card, this.#top);
    if (this.#bottom === null) this.#bottom = this.#top;
  }

  putAtBottom(card: Card): void {
    const link = new Link(card, null);
    if (this.#bottom === null) this.#top = link;
    else this.#bottom.below = link;
    this.#bottom = link;
  }

  isEmpty(): boolean {
    return this.#top === null;
  }

  shuffle(pick: Picker, strategy: Shuffle = fisherYates): void {
    const cards = [...this];
    strategy(cards, pick);
    this.#refill(cards);
  }

  sort(): void {
    this.#refill([...this].sort(naturalOrder));
  }

  #refill(cards: Card[]): void {
    this.#top = this.#bottom = null;
    for (const card of cards) this.putAtBottom(card);
  }

  *[Symbol.iterator](): Iterator<Card> {
    for (let link = this.#top; link !== null; link = link.below) {
      yield link.card;
    }
  }
}
