import type { PileLayout } from '#lib/cards/layout.ts';
import type { GameSetup } from '#lib/games/setup.ts';
import { setup as war } from '#lib/games/war/setup.ts';

const hand = (player: string): PileLayout => ({
  name: `Player ${player}`,
  phrase: `player ${player}’s hand`,
  path: ['game', player],
  top: 'first',
  spread: 'stack',
});

export const setup: Partial<GameSetup> = {
  title: 'A short War',
  fields: war.fields.filter(({ name }) => name === 'hands'),
  start: war.start,
  table: {
    piles: [
      hand('one'),
      {
        name: 'Pot',
        path: ['game', 'pot'],
        top: 'first',
        spread: 'fan',
      },
      hand('two'),
    ],
  },
  landmarks: [{ state: 'warring', label: 'War' }],
  plot: { label: 'Player one’s cards', piles: [0] },
};
