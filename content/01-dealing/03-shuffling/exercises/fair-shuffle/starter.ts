import { swap } from '#lib/cards/swap.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function shuffle<T>(items: T[], pick: Picker): void {
  // Put the items in a random order.
  // swap(items, i, j) exchanges two of them.
}
