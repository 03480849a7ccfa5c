function points(rank: number): number {
  if (rank > 10) rank = 10;
  return rank;
}

export function handValue(first: number, second: number): number {
  const total = points(first) + points(second);
  return total;
}
