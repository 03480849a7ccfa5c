import type { GameSetup } from '#lib/games/setup.ts';
import { table } from './table.ts';

export const setup: GameSetup = {
  title: 'Dealing',
  fields: [],
  start: (seed) => ({ input: { seed }, events: [] }),
  table,
  focus: ['GameRule', 'Player.sortHand', 'weigh', 'bubble-sort.ts'],
  landmarks: [
    { state: 'shuffling', label: 'Sort pass' },
    { state: 'dealing', label: 'Hand dealt' },
  ],
};
