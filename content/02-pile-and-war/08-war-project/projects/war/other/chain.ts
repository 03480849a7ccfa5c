import type { Card } from '../given/card.ts';
import type { Picker } from '../given/pick.ts';

interface Link {
  card: Card;
  under?: Link;
}

const key = ({ suit, rank }: Card): number =>
  'dhcs'.indexOf(suit[0]) * 100 + rank;

export class Chain {
  #top: Link | undefined;
  #bottom: Link | undefined;

  isEmpty(): boolean {
    return !this.#top;
  }

  putOnTop(card: Card): void {
    if (this.isEmpty()) return this.putAtBottom(card);
    this.#top = { card, under: this.#top };
  }

  putAtBottom(card: Card): void {
    const link = { card };
    if (this.isEmpty()) this.#top = link;
    else this.#bottom!.under = link;
    this.#bottom = link;
  }

  takeTop(): Card {
    const { card, under } = this.#top!;
    this.#top = under;
    return card;
  }

  shuffle(pick: Picker): void {
    const left = [...this];
    this.#top = undefined;
    while (left.length > 1) {
      const at = pick(left.length);
      this.putOnTop(left[at]);
      left[at] = left.at(-1)!;
      left.pop();
    }
    left.forEach((card) => this.putOnTop(card));
  }

  sort(): void {
    const cards = [...this].sort((a, b) => key(a) - key(b));
    this.#top = undefined;
    cards.forEach((card) => this.putAtBottom(card));
  }

  *[Symbol.iterator](): Generator<Card> {
    for (let link = this.#top; link; link = link.under) yield link.card;
  }
}
