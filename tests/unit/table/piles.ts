/** War's pile with other storage. `storage` gives it takeTop, putOnTop, putAtBottom and iteration. */
const pileWith = (storage) => `
import { Card } from '#lib/cards/card.ts';
export class Pile {
  ${storage}
  static of(cards) {
    const pile = new Pile();
    for (const card of cards) pile.putAtBottom(card);
    return pile;
  }
  static fullDeck() {
    const suits = ['diamonds', 'hearts', 'clubs', 'spades'];
    return Pile.of(Array.from({ length: 52 }, (_, n) => new Card(1 + (n >> 2), suits[n % 4])));
  }
  isEmpty() { return this[Symbol.iterator]().next().done; }
  shuffle(pick, strategy) {
    const cards = [];
    while (!this.isEmpty()) cards.push(this.takeTop());
    strategy(cards, pick);
    for (const card of cards) this.putAtBottom(card);
  }
}`;

export const OTHER_PILES = {
  'a linked list': pileWith(`
    #head = null;
    #tail = null;
    takeTop() { const { card, next } = this.#head; this.#head = next; return card; }
    putOnTop(card) {
      this.#head = { card, next: this.#head };
      if (!this.#head.next) this.#tail = this.#head;
    }
    putAtBottom(card) {
      if (!this.#head) return this.putOnTop(card);
      this.#tail = this.#tail.next = { card, next: null };
    }
    *[Symbol.iterator]() { for (let at = this.#head; at; at = at.next) yield at.card; }`),
  'a ring buffer': pileWith(`
    #slots = [];
    #start = 0;
    #size = 0;
    takeTop() {
      const card = this.#slots[this.#start];
      this.#start = (this.#start + 1) % 52;
      this.#size--;
      return card;
    }
    putOnTop(card) { this.#slots[(this.#start = (this.#start + 51) % 52)] = card; this.#size++; }
    putAtBottom(card) { this.#slots[(this.#start + this.#size++) % 52] = card; }
    *[Symbol.iterator]() {
      for (let n = 0; n < this.#size; n++) yield this.#slots[(this.#start + n) % 52];
    }`),
  'an array with its top last': pileWith(`
    #cards = [];
    takeTop() { return this.#cards.pop(); }
    putOnTop(card) { this.#cards.push(card); }
    putAtBottom(card) { this.#cards.unshift(card); }
    [Symbol.iterator]() { return this.#cards.toReversed().values(); }`),
};
