import type { GameSetup } from '#lib/games/setup.ts';
import { columns } from '../../columns.ts';

export const setup: Partial<GameSetup> = {
  table: {
    piles: [
      { name: 'Stock', path: ['stock'], spread: 'stack' },
      ...columns,
    ],
  },
};
