import type { Card } from '#lib/cards/card.ts';

export class Pile implements Iterable<Card> {
  #slots: Card[] = Array(4);
  #top = 0;
  #end = 0;

  takeTop(): Card {
    if (this.isEmpty()) throw new RangeError('No cards are left.');
    const card = this.#slots[this.#top];
    this.#top = this.#after(this.#top);
    return card;
  }

  putOnTop(card: Card): void {
    this.#top = (this.#top || this.#slots.length) - 1;
    this.#slots[this.#top] = card;
    this.#keepOneFree();
  }

  putAtBottom(card: Card): void {
    this.#slots[this.#end] = card;
    this.#end = this.#after(this.#end);
    this.#keepOneFree();
  }

  isEmpty(): boolean {
    return this.#top === this.#end;
  }

  *[Symbol.iterator](): Iterator<Card> {
    for (let i = this.#top; i !== this.#end; i = this.#after(i)) {
      yield this.#slots[i];
    }
  }

  #after(index: number): number {
    return (index + 1) % this.#slots.length;
  }

  #keepOneFree(): void {
    if (this.#top !== this.#end) return;
    this.#end += this.#slots.length;
    this.#slots = [...this.#slots, ...this.#slots];
  }
}
