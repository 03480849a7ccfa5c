import type { Pile } from '#lib/games/war/pile.ts';

export function moveAllTo(from: Pile, to: Pile): void {
  [...from].forEach(() => to.putAtBottom(from.takeTop()));
}
