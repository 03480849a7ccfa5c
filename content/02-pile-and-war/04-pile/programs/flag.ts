import type { Card } from '#lib/cards/card.ts';
import { everyCard } from '#lib/games/war/order.ts';
import { Pile } from '#lib/games/war/pile.ts';

class FlagPile {
  readonly #cards: Card[];

  constructor(full: boolean) {
    this.#cards = full ? everyCard() : [];
  }

  isEmpty(): boolean {
    return this.#cards.length === 0;
  }
}

// A deck, please, without jokers.
const withJokers = false;
const flagged = new FlagPile(withJokers);
console.log('By flag, empty:', flagged.isEmpty());

const named = Pile.fullDeck();
console.log('By name, empty:', named.isEmpty());
