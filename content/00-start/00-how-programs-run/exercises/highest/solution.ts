export function highest(ranks: number[]): number | undefined {
  let best = ranks[0];
  for (const rank of ranks) {
    if (rank > best) best = rank;
  }
  return best;
}
