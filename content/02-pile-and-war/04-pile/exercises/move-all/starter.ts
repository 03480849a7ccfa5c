import type { Pile } from '#lib/games/war/pile.ts';

export function moveAllTo(from: Pile, to: Pile): void {
  // Use only the seven operations.
}
