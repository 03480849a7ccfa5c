import type { PileLayout, TableLayout } from '#lib/cards/layout.ts';

/** One row of a few cards, in the middle of the table. */
export function oneRow(
  pile: Omit<PileLayout, 'spread'>,
  cards: number,
): TableLayout {
  const [width, row] = [7.4, cards * 1.08];
  return {
    piles: [{ ...pile, spread: 'row' }],
    felts: [
      {
        width,
        height: 4.4,
        areas: [[(width - row) / 2, 0.3, row, 2.3]],
        loose: [1.7, 2.8, 4, 1.4],
      },
    ],
  };
}
