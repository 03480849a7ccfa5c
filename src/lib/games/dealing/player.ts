import { bubbleSort } from '#lib/cards/bubble-sort.ts';
import type { Card } from '#lib/cards/card.ts';

export class Player {
  readonly #hand: Card[] = [];

  constructor(readonly name: string) {}

  take(card: Card): void {
    this.#hand.push(card);
  }

  sortHand(): void {
    bubbleSort(this.#hand, (card) => card.rank);
  }

  get hand(): readonly Card[] {
    return this.#hand;
  }
}
