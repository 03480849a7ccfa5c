// A card is a number, a hand counts them, and a shoe hands them out.
import type { Picker } from '../given/pick.ts';

const KINDS = 52;

class Notation {
  private readonly ranks = ['A', 2, 3, 4, 5, 6, 7, 8, 9, 10, ...'JQK'];

  write(cards: Iterable<number>): string {
    return Array.from(cards, (card) => this.name(card)).join(' ');
  }

  private name(card: number): string {
    const suit = 'CDHS'[Math.floor(card / this.ranks.length)];
    return `${this.ranks[card % this.ranks.length]}${suit}`;
  }
}

class Shoe {
  private constructor(readonly order: readonly number[]) {}

  static of(decks: number): Shoe {
    const length = decks * KINDS;
    return new Shoe(Array.from({ length }, (_, at) => at % KINDS));
  }

  shuffled(pick: Picker): Shoe {
    const order = [...this.order];
    let left = order.length;
    while (left > 1) {
      const at = pick(left--);
      const chosen = order[at];
      order[at] = order[left];
      order[left] = chosen;
    }
    return new Shoe(order);
  }

  shareOf(seat: number, seats: number): Hand {
    return new Hand(this.order.filter((_, at) => at % seats === seat));
  }
}

class Hand implements Iterable<number> {
  private readonly counts: number[] = new Array(KINDS).fill(0);

  constructor(cards: number[]) {
    for (const card of cards) this.counts[card]++;
  }

  *[Symbol.iterator](): Iterator<number> {
    for (const [card, count] of this.counts.entries()) {
      yield* new Array(count).fill(card);
    }
  }
}

const notation = new Notation();

export const printDeck = (): void =>
  console.log(notation.write(Shoe.of(1).order));

export const printShuffled = (pick: Picker): void =>
  console.log(notation.write(Shoe.of(1).shuffled(pick).order));

export function printDeal(
  pick: Picker,
  seats: number,
  decks: number,
): void {
  const shoe = Shoe.of(decks).shuffled(pick);
  for (let seat = 0; seat < seats; seat++) {
    const hand = shoe.shareOf(seat, seats);
    console.log('Player %d:', seat + 1, notation.write(hand));
  }
}
