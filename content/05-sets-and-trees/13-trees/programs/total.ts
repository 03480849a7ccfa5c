function total(ranks: number[], from: number): number {
  if (from === ranks.length) return 0;
  const rest = total(ranks, from + 1);
  return ranks[from] + rest;
}

console.log(total([9, 4, 7], 0));
