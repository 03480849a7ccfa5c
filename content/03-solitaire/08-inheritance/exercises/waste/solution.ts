import { Pile, type Refusal } from '#lib/games/solitaire/pile.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

export class Waste extends Pile {
  override whyNotTake(card: SolitaireCard): Refusal {
    return card.faceUp ? 'Only the stock gives to the waste.' : null;
  }

  override add(card: SolitaireCard): void {
    if (!card.faceUp) card.turn();
    super.add(card);
  }
}
