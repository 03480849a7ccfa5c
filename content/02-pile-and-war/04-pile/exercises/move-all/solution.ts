import type { Pile } from '#lib/games/war/pile.ts';

export function moveAllTo(from: Pile, to: Pile): void {
  if (from === to) return;
  while (!from.isEmpty()) {
    const card = from.takeTop();
    to.putAtBottom(card);
  }
}
