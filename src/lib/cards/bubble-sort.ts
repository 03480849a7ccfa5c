import { swap } from './swap.ts';

export type Key<T> = (item: T) => number;

/** Carries the smallest item from `start` onwards down to `start`. */
export function bubblePass<T>(
  items: T[],
  start: number,
  key: Key<T>,
): number {
  let swaps = 0;
  for (let i = items.length - 1; i > start; i--) {
    if (key(items[i]) < key(items[i - 1])) {
      swap(items, i, i - 1);
      swaps++;
    }
  }
  return swaps;
}

export function bubbleSort<T>(items: T[], key: Key<T>): void {
  for (let start = 0; start < items.length - 1; start++) {
    const swaps = bubblePass(items, start, key);
    if (swaps === 0) return;
  }
}
