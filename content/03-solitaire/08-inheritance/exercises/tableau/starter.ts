import { KING } from '#lib/cards/card.ts';
import type { Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { Column } from './given.ts';

export class Tableau extends Column {
  override whyNotTake(card: SolitaireCard): Refusal {
    // Return null to take the card, or else say why not.
    return 'This column has no rule yet.';
  }
}
