import type { GameSetup } from '#lib/games/setup.ts';
import { oneRow } from '../../one-row.ts';

export const setup: Partial<GameSetup> = {
  table: oneRow({
    name: 'Deck',
    path: ['deck'],
    badge: { name: 'weight', path: ['weights'] },
  }),
};
