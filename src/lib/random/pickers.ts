import { Random } from './random.ts';

/** Picks a whole number from 0 up to but not including `n`. */
export type Picker = (n: number) => number;

/** Picks as Java's `Collections.shuffle` does: `nextInt(n)`. */
export function boundedPicker(seed: number): Picker {
  const random = new Random(seed);
  return (n) => random.nextInt(n);
}

/** Picks as `(int) (Math.random() * n)` does. */
export function scaledPicker(seed: number): Picker {
  const random = new Random(seed);
  return (n) => Math.floor(random.nextDouble() * n);
}

/** Picks as `Math.abs(nextInt() % n)` does. */
export function remainderPicker(seed: number): Picker {
  const random = new Random(seed);
  return (n) => Math.abs(random.nextInt() % n);
}
