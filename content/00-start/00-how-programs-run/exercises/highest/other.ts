export function highest(ranks: number[]): number | undefined {
  return [...ranks].sort((a, b) => a - b).at(-1);
}
