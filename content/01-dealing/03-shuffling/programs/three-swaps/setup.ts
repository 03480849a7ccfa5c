import type { GameSetup } from '#lib/games/setup.ts';
import { row } from '../../row.ts';

export const setup: Partial<GameSetup> = {
  title: 'Three swaps',
  table: row(),
};
