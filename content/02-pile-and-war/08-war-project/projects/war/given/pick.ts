/** Gives a whole number from 0 up to, but not including, `n`. */
export type Picker = (n: number) => number;

/** A picker that gives the same numbers for the same seed. */
export function seeded(seed: number): Picker {
  let state = 1 + ((seed * 7919) % 2147483646);
  return (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
}
