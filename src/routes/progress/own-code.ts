import { holdsCode, type Work } from '#lib/progress/work.ts';
import { isStarterOf } from '#lib/site/ticks.ts';
import { pieceOf } from './labels.ts';

export function holdsOwnCode(work: Work): boolean {
  return holdsCode(work) && !isStarterOf(pieceOf(work.kind, work.id), work.value);
}
