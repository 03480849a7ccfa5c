import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

/** All that a column does, but for deciding which card it takes. */
export abstract class Column extends Pile {
  override whyNotGive(): Refusal {
    return this.offer().length > 0 ? null : 'No card is face up.';
  }

  override whyNotFlip(): Refusal {
    const isHidden = this.top()?.faceUp === false;
    return isHidden ? null : 'There is no card to turn.';
  }

  override offer(): SolitaireCard[] {
    return this.cards.filter((card) => card.faceUp);
  }

  /** Leaves the choice to the subclass's rule, right or wrong. */
  override choose(offer: SolitaireCard[]): SolitaireCard {
    const fits = (card: SolitaireCard): boolean =>
      this.whyNotTake(card) === null;
    return offer.find(fits) ?? offer[0];
  }
}
