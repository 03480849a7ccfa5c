import type { GameSetup } from 'faceup/card-kit';

export const setup: Partial<GameSetup> = {
  table: {
    piles: [
      {
        name: 'The post’s deck',
        phrase: 'the post’s deck',
        path: ['posts'],
        spread: 'row',
        badge: { name: 'weight' },
      },
      {
        name: 'Our deck',
        phrase: 'our deck',
        path: ['ours'],
        spread: 'row',
      },
    ],
  },
};
