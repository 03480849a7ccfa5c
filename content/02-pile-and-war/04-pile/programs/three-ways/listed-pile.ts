import type { Card } from '#lib/cards/card.ts';

export interface CardList {
  add(card: Card): void;
  removeAt(index: number): Card;
}

export class ListedPile implements CardList {
  readonly #cards: Card[] = [];

  add(card: Card): void {
    this.#cards.push(card);
  }

  removeAt(index: number): Card {
    if (index !== 0) throw new Error('Only the top card comes off.');
    return this.#cards.shift()!;
  }
}
