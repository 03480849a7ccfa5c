import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { fits } from './given.ts';

export function moveRun(
  source: SolitaireCard[],
  target: SolitaireCard[],
): boolean {
  const start = source.findIndex((card) => card.faceUp);
  if (start < 0) return false;
  const run = source.splice(start);
  while (run.length > 0 && !fits(run[0], target)) run.shift();
  target.push(...run);
  return run.length > 0;
}
