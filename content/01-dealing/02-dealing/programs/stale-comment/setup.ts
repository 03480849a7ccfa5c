import type { GameSetup } from 'faceup/card-kit';
import { oneRow } from '../../one-row.ts';

export const setup: Partial<GameSetup> = {
  table: oneRow({ name: 'Hand', path: ['hand'] }),
};
