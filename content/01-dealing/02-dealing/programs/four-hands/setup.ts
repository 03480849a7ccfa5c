import type { PileLayout } from '#lib/cards/layout.ts';
import type { GameSetup } from '#lib/games/setup.ts';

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
  },
};
