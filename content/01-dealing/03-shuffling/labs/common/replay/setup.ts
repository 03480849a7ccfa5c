import type { GameSetup } from 'faceup/card-kit';

export const setup: Partial<GameSetup> = {
  title: 'One shuffle',
  table: {
    piles: [
      {
        name: 'Cards',
        phrase: 'the cards',
        path: ['cards'],
        spread: 'blocks',
      },
    ],
    felts: [
      {
        width: 9,
        height: 6.4,
        areas: [[0.2, 0.2, 7.2, 6]],
        loose: [7.6, 0.3, 1.2, 1.4],
      },
    ],
  },
};
