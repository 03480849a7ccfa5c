import type { GameSetup } from '#lib/games/setup.ts';

export const setup: Partial<GameSetup> = {
  table: {
    piles: [
      {
        name: 'Deck',
        path: ['deck'],
        spread: 'row',
        badge: { name: 'weight', path: ['weights'] },
      },
    ],
  },
};
