import type { Picker } from '#lib/random/pickers.ts';
import { bubbleSort } from './bubble-sort.ts';
import { swap } from './swap.ts';

export type Shuffle = <T>(items: T[], pick: Picker) => void;

export const HEAVIEST = 1000;

export function fisherYates<T>(items: T[], pick: Picker): void {
  for (let last = items.length - 1; last > 0; last--) {
    swap(items, last, pick(last + 1));
  }
}

export function swapWithAny<T>(items: T[], pick: Picker): void {
  for (let i = 0; i < items.length; i++) {
    swap(items, i, pick(items.length));
  }
}

export function weigh<T>(
  items: readonly T[],
  pick: Picker,
  heaviest = HEAVIEST,
): Map<T, number> {
  const weights = new Map<T, number>();
  for (const item of items) {
    weights.set(item, 1 + pick(heaviest));
  }
  return weights;
}

export function sortByWeight<T>(
  items: T[],
  pick: Picker,
  heaviest = HEAVIEST,
): void {
  const weights = weigh(items, pick, heaviest);
  bubbleSort(items, (item) => weights.get(item)!);
}
