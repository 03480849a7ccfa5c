import type { GameSetup } from 'faceup/card-kit';
import { columns } from '../../columns.ts';

export const setup: Partial<GameSetup> = { table: { piles: columns } };
