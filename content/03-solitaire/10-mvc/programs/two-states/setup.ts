import type { GameSetup } from 'faceup/card-kit';
import { table } from '#lib/games/solitaire/table.ts';

const CLICKS = [10, 10, 7, 9, 10, 6];

export const setup: Partial<GameSetup> = {
  table,
  focus: ['-dealt.ts'],
  start: (seed) => ({
    input: { seed },
    events: CLICKS.map((pile) => ({ type: 'click', pile })),
  }),
};
