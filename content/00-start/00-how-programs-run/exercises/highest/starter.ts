export function highest(ranks: number[]): number | undefined {
  // Find the highest of the ranks.
  return 0;
}
