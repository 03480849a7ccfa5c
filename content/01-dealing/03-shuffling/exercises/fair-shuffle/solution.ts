import { swap } from '#lib/cards/swap.ts';
import type { Picker } from '#lib/random/pickers.ts';

export function shuffle<T>(items: T[], pick: Picker): void {
  for (let last = items.length - 1; last > 0; last--) {
    swap(items, last, pick(last + 1));
  }
}
