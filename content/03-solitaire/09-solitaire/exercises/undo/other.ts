import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';

interface Saved {
  piles: SolitaireCard[][];
  shown: Set<SolitaireCard>;
  earlier: Saved | null;
}

export class History {
  #latest: Saved | null = null;

  save(piles: SolitaireCard[][]): void {
    this.#latest = {
      piles: piles.map((pile) => [...pile]),
      shown: new Set(piles.flat().filter((card) => card.faceUp)),
      earlier: this.#latest,
    };
  }

  undo(): SolitaireCard[][] | null {
    if (!this.#latest) return null;
    const { piles, shown, earlier } = this.#latest;
    this.#latest = earlier;
    for (const card of piles.flat()) card.faceUp = shown.has(card);
    return piles;
  }
}
