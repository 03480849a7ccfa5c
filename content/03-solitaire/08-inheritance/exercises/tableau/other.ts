import { KING } from '#lib/cards/card.ts';
import type { Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { Column } from './given.ts';

export class Tableau extends Column {
  override whyNotTake(card: SolitaireCard): Refusal {
    const under = this.list().pop();
    const fits = under
      ? under.faceUp &&
        under.rank - card.rank === 1 &&
        under.isRed() !== card.isRed()
      : card.rank === KING;
    return fits ? null : 'No.';
  }
}
