import type { GameSetup } from 'faceup/card-kit';
import { oneRow } from '../../one-row.ts';

export const setup: Partial<GameSetup> = {
  table: oneRow({
    name: 'Deck',
    path: ['deck'],
    badge: { name: 'weight', path: ['weights'] },
  }),
};
