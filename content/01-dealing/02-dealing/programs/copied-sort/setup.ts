import type { GameSetup } from '#lib/games/setup.ts';
import { oneRow } from '../../one-row.ts';

export const setup: Partial<GameSetup> = {
  table: oneRow({
    name: 'Hand',
    path: ['hand'],
    badge: { name: 'weight' },
  }),
};
