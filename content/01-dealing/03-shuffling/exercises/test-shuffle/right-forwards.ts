import { swap } from '#lib/cards/swap.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function shuffle<T>(items: T[], pick: Picker): void {
  for (let next = 1; next < items.length; next++) {
    swap(items, next, pick(next + 1));
  }
  // Turning a fair shuffle over leaves it fair.
  if (pick(2) === 1) items.reverse();
}
