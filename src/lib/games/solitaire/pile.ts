import type { SolitaireCard } from './solitaire-card.ts';

/** Why a move is not allowed, or null when it is. */
export type Refusal = string | null;

export abstract class Pile {
  // The top card is the last one.
  protected readonly cards: SolitaireCard[] = [];

  isEmpty(): boolean {
    return this.cards.length === 0;
  }

  top(): SolitaireCard {
    return this.cards[this.cards.length - 1];
  }

  add(card: SolitaireCard): void {
    this.cards.push(card);
  }

  takeTop(): SolitaireCard {
    if (this.isEmpty()) throw new Error('The pile is empty.');
    return this.cards.pop()!;
  }

  /** Takes `card` and everything that lies on it. */
  takeFrom(card: SolitaireCard): SolitaireCard[] {
    return this.cards.splice(this.cards.indexOf(card));
  }

  /** The cards that may leave this pile together, bottom first. */
  offer(): SolitaireCard[] {
    return [this.top()];
  }

  /** The card of an offer that would land on this pile. */
  choose(offer: SolitaireCard[]): SolitaireCard {
    return offer[offer.length - 1];
  }

  abstract whyNotTake(card: SolitaireCard): Refusal;

  whyNotGive(_target: Pile): Refusal {
    if (this.isEmpty()) return 'There is no card to move.';
    return null;
  }

  whyNotFlip(): Refusal {
    return 'Only a card in a column can be turned.';
  }

  list(): SolitaireCard[] {
    return [...this.cards];
  }
}
