import type { GameSetup } from 'faceup/card-kit';

export const setup: Partial<GameSetup> = {
  table: {
    piles: [
      {
        name: 'The blogger’s deck',
        phrase: 'the blogger’s deck',
        path: ['theirs'],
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
