import type { Picker } from '../given/pick.ts';
import { Card } from './card.ts';

export class Deck {
  readonly #cards: Card[] = [];

  constructor(decks = 1) {
    for (let n = 0; n < decks; n++) {
      this.#cards.push(...Card.oneOfEach());
    }
  }

  shuffle(pick: Picker): void {
    const cards = this.#cards;
    for (let last = cards.length - 1; last > 0; last--) {
      const other = pick(last + 1);
      [cards[last], cards[other]] = [cards[other], cards[last]];
    }
  }

  isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  takeTop(): Card {
    return this.#cards.shift()!;
  }

  toString(): string {
    return this.#cards.join(' ');
  }
}
