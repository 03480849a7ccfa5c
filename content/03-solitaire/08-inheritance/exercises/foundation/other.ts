import { ACE, KING } from '#lib/cards/card.ts';
import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

export class Foundation extends Pile {
  override whyNotTake(card: SolitaireCard): Refusal {
    const isNext = card.rank === ACE + this.cards.length;
    const isAlike = this.cards.every(({ suit }) => suit === card.suit);
    return isNext && isAlike ? null : 'No.';
  }

  isComplete(): boolean {
    return this.cards.length === KING;
  }
}
