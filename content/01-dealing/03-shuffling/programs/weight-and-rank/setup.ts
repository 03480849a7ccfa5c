import type { GameSetup } from 'faceup/card-kit';
import { row } from '../../row.ts';

export const setup: Partial<GameSetup> = {
  title: 'By weight, then by rank',
  table: row({
    name: 'weight',
    path: ['weights'],
    variable: 'weights',
  }),
};
