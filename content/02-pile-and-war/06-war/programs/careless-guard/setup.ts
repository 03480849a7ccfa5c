import type { GameSetup } from 'faceup/card-kit';

export const setup: Partial<GameSetup> = {
  table: {
    piles: ['one', 'two'].map((player) => ({
      name: `Player ${player}`,
      phrase: `player ${player}’s hand`,
      path: [player],
      top: 'first',
      spread: 'fan',
    })),
  },
};
