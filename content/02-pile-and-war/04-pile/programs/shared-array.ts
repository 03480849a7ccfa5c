import { Card } from '#lib/cards/card.ts';
import { Pile } from '#lib/games/war/pile.ts';

class QuickPile {
  readonly #cards: Card[];

  constructor(cards: Card[]) {
    this.#cards = cards;
  }

  isEmpty(): boolean {
    return this.#cards.length === 0;
  }
}

const dealt = [new Card(7, 'clubs'), new Card(12, 'hearts')];
const quick = new QuickPile(dealt);
const ours = Pile.of(dealt);

dealt.length = 0;
console.log(quick.isEmpty(), ours.isEmpty());
