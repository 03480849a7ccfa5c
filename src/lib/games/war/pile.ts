import { ACE, Card, KING, type Suit } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import type { Picker } from '#lib/random/pickers.ts';

const SUIT_ORDER: Suit[] = ['diamonds', 'hearts', 'clubs', 'spades'];

function naturalOrder(a: Card, b: Card): number {
  if (a.suit === b.suit) return a.rank - b.rank;
  return SUIT_ORDER.indexOf(a.suit) - SUIT_ORDER.indexOf(b.suit);
}

export class Pile implements Iterable<Card> {
  // The top card is at index 0.
  readonly #cards: Card[] = [];

  static of(cards: Iterable<Card>): Pile {
    const pile = new Pile();
    pile.#cards.push(...cards);
    return pile;
  }

  static fullDeck(): Pile {
    const pile = new Pile();
    for (let rank = ACE; rank <= KING; rank++) {
      for (const suit of SUIT_ORDER) {
        pile.#cards.push(new Card(rank, suit));
      }
    }
    return pile;
  }

  takeTop(): Card {
    if (this.isEmpty()) throw new Error('The pile is empty.');
    return this.#cards.shift()!;
  }

  putOnTop(card: Card): void {
    this.#cards.unshift(card);
  }

  putAtBottom(card: Card): void {
    this.#cards.push(card);
  }

  isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  shuffle(pick: Picker, strategy: Shuffle = fisherYates): void {
    strategy(this.#cards, pick);
  }

  sort(): void {
    this.#cards.sort(naturalOrder);
  }

  [Symbol.iterator](): Iterator<Card> {
    return this.#cards.values();
  }
}
