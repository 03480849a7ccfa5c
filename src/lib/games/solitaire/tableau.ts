import { KING } from '#lib/cards/card.ts';
import { face } from '#lib/cards/notation.ts';
import { Pile, type Refusal } from './pile.ts';
import type { SolitaireCard } from './solitaire-card.ts';

export class Tableau extends Pile {
  override whyNotTake(card: SolitaireCard): Refusal {
    if (this.isEmpty()) {
      if (card.rank === KING) return null;
      return `An empty column takes a king, not ${face(card)}.`;
    }
    const top = this.top();
    if (!top.faceUp) {
      return 'No card can be put on one that is face down.';
    }
    if (card.rank !== top.rank - 1) {
      return `${face(card)} is not one rank below ${face(top)}.`;
    }
    if (card.isRed() === top.isRed()) {
      return `${face(card)} is the same colour as ${face(top)}.`;
    }
    return null;
  }

  override whyNotGive(target: Pile): Refusal {
    if (!this.isEmpty() && !this.top().faceUp) {
      return 'A face-down card must be turned before it can move.';
    }
    return super.whyNotGive(target);
  }

  override whyNotFlip(): Refusal {
    if (this.isEmpty()) return 'There is no card to turn.';
    if (this.top().faceUp) return 'The top card is already face up.';
    return null;
  }

  override offer(): SolitaireCard[] {
    return this.cards.filter((card) => card.faceUp);
  }

  override choose(offer: SolitaireCard[]): SolitaireCard {
    const wanted = this.isEmpty() ? KING : this.top().rank - 1;
    return offer.find((card) => card.rank === wanted) ?? offer[0];
  }
}
