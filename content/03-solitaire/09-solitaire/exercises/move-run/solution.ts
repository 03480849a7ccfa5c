import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { fits } from './given.ts';

export function moveRun(
  source: SolitaireCard[],
  target: SolitaireCard[],
): boolean {
  for (let index = 0; index < source.length; index++) {
    const card = source[index];
    if (!card.faceUp || !fits(card, target)) continue;
    const run = source.splice(index);
    target.push(...run);
    return true;
  }
  return false;
}
