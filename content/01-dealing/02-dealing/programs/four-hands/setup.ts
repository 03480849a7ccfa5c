import type { Area, PileLayout } from '#lib/cards/layout.ts';
import type { GameSetup } from 'faceup/card-kit';

const hands = ['one', 'two', 'three', 'four'].map(
  (number, seat): PileLayout => ({
    name: `Player ${number}`,
    phrase: `player ${number}’s hand`,
    path: ['hands', seat],
    spread: 'row',
  }),
);

export const setup: Partial<GameSetup> = {
  table: {
    piles: [
      { name: 'Deck', path: ['deck'], top: 'first', spread: 'stack' },
      ...hands,
    ],
    felts: [
      {
        width: 14,
        height: 7.3,
        areas: [
          [0.3, 0.2, 1.6, 2],
          [0.3, 2.3, 6.5, 2],
          [7.2, 2.3, 6.5, 2],
          [0.3, 4.4, 6.5, 2],
          [7.2, 4.4, 6.5, 2],
        ],
        loose: [2.4, 0.5, 11, 1.4],
      },
      {
        width: 8,
        height: 11.4,
        areas: [
          [0.3, 0.2, 1.6, 2],
          ...hands.map((_, seat): Area => [
            0.3,
            2.3 + 2.1 * seat,
            7.4,
            2,
          ]),
        ],
        loose: [2.4, 0.5, 5.3, 1.4],
      },
    ],
  },
};
