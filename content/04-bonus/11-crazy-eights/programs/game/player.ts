import type { Card } from '#lib/cards/card.ts';
import type { DiscardPile } from './discard-pile.ts';
import type { Strategy } from './strategies.ts';
import { suitToName } from './suit-to-name.ts';

export class Player {
  readonly #hand: Card[] = [];
  readonly #choose: Strategy;

  constructor(
    readonly name: string,
    choose: Strategy,
  ) {
    this.#choose = choose;
  }

  take(card: Card): void {
    this.#hand.push(card);
  }

  canPlayOn(discards: DiscardPile): boolean {
    return this.#hand.some((card) => discards.accepts(card));
  }

  playOn(discards: DiscardPile): void {
    const playable = this.#hand.filter((card) =>
      discards.accepts(card),
    );
    const card = this.#choose(playable);
    this.#hand.splice(this.#hand.indexOf(card), 1);
    discards.put(card);
  }

  nameSuitFor(discards: DiscardPile): void {
    discards.nameSuit(suitToName(this.#hand));
  }

  get cardsLeft(): number {
    return this.#hand.length;
  }
}
