import type { Picker } from '../given/pick.ts';

class Poker {
  readonly #names: string[] = [];
  readonly #deck: number[] = [];

  constructor() {
    for (const suit of 'CDHS') {
      for (const rank of 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ')) {
        this.#deck.push(this.#names.length);
        this.#names.push(rank + suit);
      }
    }
  }

  shuffle(pick: Picker): Poker {
    for (let last = 51; last > 0; last--) {
      const other = pick(last + 1);
      const card = this.#deck[last];
      this.#deck[last] = this.#deck[other];
      this.#deck[other] = card;
    }
    return this;
  }

  printDeck(): void {
    console.log(this.#deck.map((card) => this.#names[card]).join(' '));
  }

  printHands(): void {
    for (let seat = 0; seat < 4; seat++) {
      const hand = this.#deck.filter((_, at) => at % 4 === seat);
      hand.sort((a, b) => a - b);
      const names = hand.map((card) => this.#names[card]);
      console.log(`Player ${seat + 1}: ${names.join(' ')}`);
    }
  }
}

export function printDeck(): void {
  new Poker().printDeck();
}

export function printShuffled(pick: Picker): void {
  new Poker().shuffle(pick).printDeck();
}

export function printDeal(pick: Picker): void {
  new Poker().shuffle(pick).printHands();
}
