import {
  moveCards,
  whyNotMove,
} from '#lib/games/solitaire/move-cards.ts';
import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

export class FreeCell extends Pile {
  override whyNotTake(card: SolitaireCard): Refusal {
    return this.cards.length > 0 || !card.faceUp ? 'No room.' : null;
  }

  override choose(offer: SolitaireCard[]): SolitaireCard {
    return offer.at(-1)!;
  }
}

/** The game's side of things. Leave it as it is. */
export function move(source: Pile, target: Pile): boolean {
  if (whyNotMove(source, target) !== null) return false;
  moveCards(source, target);
  return true;
}
