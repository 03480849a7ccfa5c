import type { Card } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';
import { everyCard, naturalOrder } from '#lib/games/war/order.ts';
import type { Picker } from '#lib/random/pickers.ts';
import { rearrange } from './given.ts';

export class Pile implements Iterable<Card> {
  #slots: (Card | null)[] = [null, null, null, null];
  #top = 0;
  // You will need one more field.

  takeTop(): Card {
    throw new Error('takeTop is not written yet.');
  }

  putOnTop(card: Card): void {
    // Use the slot before the top.
  }

  putAtBottom(card: Card): void {
    // Use the slot after the bottom.
  }

  isEmpty(): boolean {
    return true;
  }

  *[Symbol.iterator](): Iterator<Card> {
    // Yield each card, from the top down.
  }

  // The rest is built on your methods.

  static of(cards: Iterable<Card>): Pile {
    const pile = new Pile();
    for (const card of cards) pile.putAtBottom(card);
    return pile;
  }

  static fullDeck(): Pile {
    return Pile.of(everyCard());
  }

  shuffle(pick: Picker, strategy: Shuffle = fisherYates): void {
    rearrange(this, (cards) => strategy(cards, pick));
  }

  sort(): void {
    rearrange(this, (cards) => cards.sort(naturalOrder));
  }
}
