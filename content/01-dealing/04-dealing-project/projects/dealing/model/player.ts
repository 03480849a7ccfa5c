import type { Card } from './card.ts';

export class Player {
  readonly #hand: Card[] = [];

  constructor(readonly name: string) {}

  take(card: Card): void {
    this.#hand.push(card);
  }

  sortHand(): void {
    this.#hand.sort((a, b) => a.compareTo(b));
  }

  toString(): string {
    return `${this.name}: ${this.#hand.join(' ')}`;
  }
}
