import { ACE, KING } from '#lib/cards/card.ts';
import { face } from '#lib/cards/notation.ts';
import { Pile, type Refusal } from './pile.ts';
import type { SolitaireCard } from './solitaire-card.ts';

export class Foundation extends Pile {
  override whyNotTake(card: SolitaireCard): Refusal {
    if (this.isEmpty()) {
      if (card.rank === ACE) return null;
      return `A foundation starts with an ace, not ${face(card)}.`;
    }
    const top = this.top();
    if (card.suit !== top.suit) {
      return `${face(card)} is not the same suit as ${face(top)}.`;
    }
    if (card.rank !== top.rank + 1) {
      return `${face(card)} is not one rank above ${face(top)}.`;
    }
    return null;
  }

  isComplete(): boolean {
    return this.cards.length === KING;
  }
}
