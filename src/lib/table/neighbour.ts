import type { LaidPile } from './lay-pile.ts';

const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The pile that an arrow key leads to: the same one at an edge, and null for any other key. */
export function neighbour(piles: readonly LaidPile[], from: number, key: string): number | null {
  const start = piles.find(({ pile }) => pile === from)?.box;
  if (!start || !(key in DIRECTIONS)) return null;
  const [right, down] = DIRECTIONS[key];
  const costs = piles.map(({ box }) => {
    const [dx, dy] = [box.x - start.x, box.y - start.y];
    const ahead = dx * right + dy * down;
    const aside = Math.abs(dx * down + dy * right);
    return ahead > 1 ? ahead + 4 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : piles[costs.indexOf(least)].pile;
}
