import type { ViewCard } from '#lib/games/solitaire/view-data.ts';

export class PileView {
  #cards: ViewCard[] = [];
  isMarked = false;

  constructor(readonly isSpread: boolean) {}

  show(cards: ViewCard[]): void {
    this.#cards = this.isSpread ? cards : cards.slice(-1);
  }

  /** One line of text for each card. */
  draw(): string[] {
    const faces = this.#cards.map((card) =>
      card.faceUp ? card.label.padStart(3) : '###',
    );
    const top = faces.pop() ?? '___';
    const under = faces.map((face) => `[${face}]`);
    return [...under, this.isMarked ? `>${top}<` : `[${top}]`];
  }
}
