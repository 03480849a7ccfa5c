import type { PileLayout } from '#lib/cards/layout.ts';
import type { GameSetup } from 'faceup/card-kit';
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
    felts: [
      {
        width: 6.6,
        height: 4.3,
        areas: [
          [0.1, 1.95, 1.6, 1.8],
          [1.8, 1.95, 3, 1.8],
          [4.9, 1.95, 1.6, 1.8],
        ],
        loose: [0.3, 0.25, 6, 1.4],
      },
    ],
  },
  landmarks: [{ state: 'warring', label: 'War' }],
  plot: { label: 'Player one’s cards', piles: [0] },
};
