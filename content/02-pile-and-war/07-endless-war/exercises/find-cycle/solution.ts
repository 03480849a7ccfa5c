import { codes } from '#lib/cards/notation.ts';
import type { Game } from '../../game.ts';

export function roundsUntilRepeat(game: Game): number | null {
  const seen = new Set<string>();
  let rounds = 0;
  while (!game.isOver()) {
    const key = game.hands.map(codes).join(' / ');
    if (seen.has(key)) return rounds;
    seen.add(key);
    const wasShuffled = game.playRound();
    if (wasShuffled) seen.clear();
    rounds++;
  }
  return null;
}
