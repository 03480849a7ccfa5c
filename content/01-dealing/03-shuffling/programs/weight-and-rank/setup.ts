import type { GameSetup } from '#lib/games/setup.ts';
import { row } from '../../row.ts';

export const setup: Partial<GameSetup> = {
  title: 'By weight, then by rank',
  table: row({
    name: 'weight',
    path: ['weights'],
    variable: 'weights',
  }),
};
