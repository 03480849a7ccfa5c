import type { Card } from '#lib/cards/card.ts';

interface Link {
  card?: Card;
  next?: Link;
}

export class Pile implements Iterable<Card> {
  #first: Link = {};
  #end = this.#first;

  takeTop(): Card {
    const { card, next } = this.#first;
    if (!card || !next) throw new RangeError('No cards are left.');
    this.#first = next;
    return card;
  }

  putOnTop(card: Card): void {
    this.#first = { card, next: this.#first };
  }

  putAtBottom(card: Card): void {
    this.#end.card = card;
    this.#end = this.#end.next = {};
  }

  isEmpty(): boolean {
    return this.#first === this.#end;
  }

  *[Symbol.iterator](): Iterator<Card> {
    for (let at = this.#first; at.next; at = at.next) yield at.card!;
  }
}
