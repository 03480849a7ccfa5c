import type { PileLayout } from '#lib/cards/layout.ts';

/** The table of a program whose variables are `left` and `right`. */
export const columns: PileLayout[] = [
  {
    name: 'Left column',
    short: ['Left'],
    path: ['left'],
    spread: 'column',
  },
  {
    name: 'Right column',
    short: ['Right'],
    path: ['right'],
    spread: 'column',
  },
];
