import type { Card } from '../given/card.ts';
import type { Pile } from './pile.ts';

const strength = (card: Card): number =>
  card.rank === 1 ? Infinity : card.rank;

/** One card from each of some hands, lying face up. */
export class Duel {
  readonly #cards = new Map<Pile, Card>();

  constructor(hands: readonly Pile[]) {
    for (const hand of hands) this.#cards.set(hand, hand.takeTop());
  }

  cards(): Card[] {
    return [...this.#cards.values()];
  }

  /** Null if the highest rank is shared. */
  winner(): Pile | null {
    const best = Math.max(...this.cards().map(strength));
    const leaders = [...this.#cards].filter(
      ([, card]) => strength(card) === best,
    );
    return leaders.length === 1 ? leaders[0][0] : null;
  }

  giveTo(winner: Pile): void {
    for (const [hand, card] of this.#cards) {
      if (hand !== winner) winner.putAtBottom(card);
    }
    winner.putAtBottom(this.#cards.get(winner)!);
  }

  addTo(pot: Pile): void {
    for (const card of this.cards()) pot.putOnTop(card);
  }

  putBack(): void {
    for (const [hand, card] of this.#cards) hand.putOnTop(card);
  }
}
