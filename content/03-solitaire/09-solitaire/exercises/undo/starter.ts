import { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

type Piles = SolitaireCard[][];

export class History {
  /** Called just before each move. */
  save(piles: Piles): void {
    // Remember the piles as they are now.
  }

  /** The piles as they were before the latest move not yet undone. */
  undo(): Piles | null {
    return null;
  }
}
