export function swap<T>(items: T[], i: number, j: number): void {
  const held = items[i];
  items[i] = items[j];
  items[j] = held;
}
