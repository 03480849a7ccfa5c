import type { PileLayout } from '#lib/cards/layout.ts';
import type { GameSetup } from 'faceup/card-kit';

const hands = [0, 1, 2, 3].map((seat): PileLayout => ({
  name: `Hand ${seat}`,
  path: ['hands', seat],
  spread: 'fan',
}));

export const setup: Partial<GameSetup> = {
  table: {
    piles: [
      { name: 'Deck', path: ['deck'], top: 'first', spread: 'stack' },
      ...hands,
    ],
  },
};
