import type { Badge, TableLayout } from '#lib/cards/layout.ts';

/** A table with one row on it: the program's `cards`. */
export function row(badge?: Badge): TableLayout {
  return {
    piles: [
      {
        name: 'Cards',
        phrase: 'the row',
        path: ['cards'],
        spread: 'row',
        badge,
      },
    ],
    felts: [
      {
        width: 7.4,
        height: 4.2,
        areas: [[0.2, 1.9, 7, 2.1]],
        loose: [2.7, 0.25, 2, 1.4],
      },
    ],
  };
}
