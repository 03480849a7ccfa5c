import type { GameSetup } from '#lib/games/setup.ts';

const CLICKS = [10, 10, 7, 9, 10, 6];

export const setup: Partial<GameSetup> = {
  start: (seed) => ({
    input: { seed },
    events: CLICKS.map((pile) => ({ type: 'click', pile })),
  }),
};
