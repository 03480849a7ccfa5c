/** Every order that these items can lie in. */
export function ordersOf<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => {
    const others = items.filter((item) => item !== first);
    return ordersOf(others).map((rest) => [first, ...rest]);
  });
}
