import { KING } from '#lib/cards/card.ts';
import type { Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { Column } from './given.ts';

export class Tableau extends Column {
  override whyNotTake(card: SolitaireCard): Refusal {
    if (this.isEmpty()) {
      return card.rank === KING ? null : 'Start with a king.';
    }
    const top = this.top();
    if (!top.faceUp) return 'Turn the top card first.';
    if (card.rank !== top.rank - 1) return 'That is not one lower.';
    if (card.isRed() === top.isRed()) return 'Change colour.';
    return null;
  }
}
