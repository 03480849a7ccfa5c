import { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

type Piles = SolitaireCard[][];

export class History {
  readonly #saved: Piles[] = [];

  /** Called just before each move. */
  save(piles: Piles): void {
    this.#saved.push(piles.map((pile) => pile.map(copyOf)));
  }

  /** The piles as they were before the latest move not yet undone. */
  undo(): Piles | null {
    return this.#saved.pop() ?? null;
  }
}

function copyOf(card: SolitaireCard): SolitaireCard {
  const copy = new SolitaireCard(card.rank, card.suit);
  if (card.faceUp) copy.turn();
  return copy;
}
