import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { fits } from './given.ts';

export function moveRun(
  source: SolitaireCard[],
  target: SolitaireCard[],
): boolean {
  // Find the card that fits. Move it, and all that lie on it.
  return false;
}
