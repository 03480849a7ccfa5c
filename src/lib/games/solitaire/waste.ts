import { Pile, type Refusal } from './pile.ts';
import type { SolitaireCard } from './solitaire-card.ts';

export class Waste extends Pile {
  override whyNotTake(card: SolitaireCard): Refusal {
    // Only the stock gives away a card that is face down.
    if (!card.faceUp) return null;
    return 'The waste only takes cards from the stock.';
  }

  override add(card: SolitaireCard): void {
    if (!card.faceUp) card.turn();
    super.add(card);
  }
}
