import {
  moveCards,
  whyNotMove,
} from '#lib/games/solitaire/move-cards.ts';
import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';

export class FreeCell extends Pile {
  override whyNotTake(): Refusal {
    if (this.isEmpty()) return null;
    return 'A free cell holds only one card.';
  }
}

/** The game's side of things. Leave it as it is. */
export function move(source: Pile, target: Pile): boolean {
  if (whyNotMove(source, target) !== null) return false;
  moveCards(source, target);
  return true;
}
