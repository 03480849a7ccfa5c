import { ACE, KING } from '#lib/cards/card.ts';
import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

export class Foundation extends Pile {
  override whyNotTake(card: SolitaireCard): Refusal {
    if (this.isEmpty()) {
      return card.rank === ACE ? null : 'Start with an ace.';
    }
    const top = this.top();
    if (card.suit !== top.suit) return 'That is another suit.';
    if (card.rank !== top.rank + 1) return 'That is not the next rank.';
    return null;
  }

  isComplete(): boolean {
    return this.cards.length === KING;
  }
}
