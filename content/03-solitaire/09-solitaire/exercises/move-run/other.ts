import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { fits } from './given.ts';

export function moveRun(
  source: SolitaireCard[],
  target: SolitaireCard[],
): boolean {
  const first = source.findLast(
    (card) => card.faceUp && fits(card, target),
  );
  if (!first) return false;
  const held: SolitaireCard[] = [];
  while (held.at(-1) !== first) held.push(source.pop()!);
  while (held.length > 0) target.push(held.pop()!);
  return true;
}
