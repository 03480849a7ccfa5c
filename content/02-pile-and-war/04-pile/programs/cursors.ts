import { Card } from '#lib/cards/card.ts';
import { face } from '#lib/cards/notation.ts';

class Cursor implements Iterator<Card> {
  readonly #cards: Card[];
  #index = 0;

  constructor(cards: Card[]) {
    this.#cards = cards;
  }

  next(): IteratorResult<Card> {
    if (this.#index === this.#cards.length) {
      return { done: true, value: undefined };
    }
    return { done: false, value: this.#cards[this.#index++] };
  }
}

const cards = [new Card(7, 'clubs'), new Card(12, 'hearts')];
const mine = new Cursor(cards);
const yours = new Cursor(cards);

console.log('Mine:', face(mine.next().value));
console.log('Mine again:', face(mine.next().value));
console.log('Yours:', face(yours.next().value));
