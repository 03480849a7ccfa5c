import type { PileLayout, TableLayout } from '#lib/cards/layout.ts';

const hands = ['one', 'two'].map((number, seat): PileLayout => ({
  name: `Player ${number}`,
  phrase: `player ${number}’s hand`,
  path: ['game', '#players', seat, '#hand'],
  spread: 'row',
}));

export const table: TableLayout = {
  piles: [
    ...hands,
    {
      name: 'Stock',
      path: ['game', '#stock'],
      top: 'first',
      spread: 'stack',
      facing: 'down',
    },
    { name: 'Discards', path: ['game', 'discards'], spread: 'stack' },
  ],
  felts: [
    {
      width: 11,
      height: 5,
      areas: [
        [4.5, 0.2, 6.3, 2],
        [4.5, 2.4, 6.3, 2],
        [0.1, 0.2, 1.9, 2],
        [2, 0.2, 2.3, 2],
      ],
      loose: [0.3, 2.7, 3, 1.4],
    },
    {
      width: 7,
      height: 7.2,
      areas: [
        [0.2, 0.2, 6.6, 2],
        [0.2, 4.5, 6.6, 2],
        [0.2, 2.35, 1.7, 2],
        [1.9, 2.35, 1.8, 2],
      ],
      loose: [3.9, 2.7, 2.9, 1.4],
    },
  ],
};
