import type { GameSetup } from '#lib/games/setup.ts';

export const setup: GameSetup = {
  title: 'Dealing',
  fields: [],
  start: (seed) => ({ input: { seed }, events: [] }),
  landmarks: [
    { state: 'shuffling', label: 'Sort pass' },
    { state: 'dealing', label: 'Hand dealt' },
  ],
};
