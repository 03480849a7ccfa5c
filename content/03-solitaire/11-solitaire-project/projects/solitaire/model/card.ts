import type { Face, Shown, Suit } from '../given/view.ts';

export class Card {
  readonly rank: number;
  readonly suit: Suit;
  #faceUp = false;

  constructor({ rank, suit }: Face) {
    this.rank = rank;
    this.suit = suit;
  }

  isFaceUp(): boolean {
    return this.#faceUp;
  }

  isRed(): boolean {
    return this.suit === 'diamonds' || this.suit === 'hearts';
  }

  turn(): void {
    this.#faceUp = !this.#faceUp;
  }

  shown(): Shown {
    return { rank: this.rank, suit: this.suit, faceUp: this.#faceUp };
  }
}
