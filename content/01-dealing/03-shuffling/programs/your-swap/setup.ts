import type { GameSetup } from 'faceup/card-kit';
import { row } from '../../row.ts';

export const setup: Partial<GameSetup> = { table: row() };
