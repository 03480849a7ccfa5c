import { COLUMNS } from '#lib/games/solitaire/places.ts';
import type { ViewCard } from '#lib/games/solitaire/view-data.ts';
import { PileView } from './pile-view.ts';

export class SolitaireView {
  readonly #piles = Array.from(
    { length: 13 },
    (_, pile) => new PileView(COLUMNS.includes(pile)),
  );

  update(data: ViewCard[][]): void {
    data.forEach((cards, pile) => this.#piles[pile].show(cards));
    this.draw();
  }

  mark(marked: number | null): void {
    this.#piles.forEach(
      (view, pile) => (view.isMarked = pile === marked),
    );
    this.draw();
  }

  complain(message: string): void {
    console.log(message);
  }

  draw(): void {
    const [stock, waste, ...rest] = this.#piles.map((view) =>
      view.draw(),
    );
    const upper = sideBySide([stock, waste, [], ...rest.slice(0, 4)]);
    const lower = sideBySide(rest.slice(4));
    console.log(['-'.repeat(35), ...upper, '', ...lower].join('\n'));
  }
}

function sideBySide(piles: string[][]): string[] {
  const height = Math.max(...piles.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    piles.map((lines) => lines[row] ?? '     ').join(''),
  );
}
