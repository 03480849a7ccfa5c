export function anyRanks(length: number): number[] {
  const anyRank = (): number => 1 + Math.floor(Math.random() * 10);
  return Array.from({ length }, anyRank);
}
