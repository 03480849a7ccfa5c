import type { PileLayout, TableLayout } from '#lib/cards/layout.ts';

/** A table for one row of up to six cards. */
export function oneRow(pile: Omit<PileLayout, 'spread'>): TableLayout {
  return {
    piles: [{ ...pile, spread: 'row' }],
    felts: [
      {
        width: 7.4,
        height: 4.4,
        areas: [[0.46, 0.3, 6.48, 2.3]],
        loose: [1.7, 2.8, 4, 1.4],
      },
    ],
  };
}
