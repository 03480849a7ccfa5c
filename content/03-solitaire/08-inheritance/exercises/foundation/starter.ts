import { ACE, KING } from '#lib/cards/card.ts';
import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

export class Foundation extends Pile {
  override whyNotTake(card: SolitaireCard): Refusal {
    // Return null to take the card, or else say why not.
    return 'This foundation has no rule yet.';
  }

  isComplete(): boolean {
    return this.cards.length === KING;
  }
}
