export const HAND_SIZE = 13;
const SUIT_SIZE = 13;

/** `4-4-3-2`: how many cards a hand has of each suit, longest first. */
export function patternOf(lengths: readonly number[]): string {
  return lengths.toSorted((a, b) => b - a).join('-');
}

function choose(n: number, k: number): number {
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

/** Every way to share some cards among some suits. */
function splits(cards: number, suits: number): number[][] {
  if (suits === 1) return [[cards]];
  return Array.from({ length: cards + 1 }, (_, first) =>
    splits(cards - first, suits - 1).map((rest) => [first, ...rest]),
  ).flat();
}

/** Each pattern's chance after a fair shuffle, likeliest first. */
export function exactChances(): Map<string, number> {
  const chances = new Map<string, number>();
  for (const lengths of splits(HAND_SIZE, 4)) {
    const hands = lengths.reduce(
      (ways, length) => ways * choose(SUIT_SIZE, length),
      1,
    );
    const pattern = patternOf(lengths);
    const chance = hands / choose(4 * SUIT_SIZE, HAND_SIZE);
    chances.set(pattern, (chances.get(pattern) ?? 0) + chance);
  }
  return new Map([...chances].sort(([, a], [, b]) => b - a));
}
