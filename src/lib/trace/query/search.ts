/** The first index in `[from, to)` that passes, or `to`. Once one passes, all later ones must. */
export function firstPassing(from: number, to: number, passes: (index: number) => boolean): number {
  let [low, high] = [from, to];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** How many items of a rising list are at most `value`. */
export function countUpTo(sorted: ArrayLike<number>, value: number): number {
  return firstPassing(0, sorted.length, (index) => sorted[index] > value);
}
