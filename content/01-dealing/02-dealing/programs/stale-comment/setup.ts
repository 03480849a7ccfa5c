import type { GameSetup } from '#lib/games/setup.ts';

export const setup: Partial<GameSetup> = {
  table: { piles: [{ name: 'Hand', path: ['hand'], spread: 'row' }] },
};
