import type { Box } from './spreads.ts';

const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The box that an arrow key leads to: the same one at an edge, and null for any other key. */
export function neighbour(boxes: readonly Box[], from: number, key: string): number | null {
  if (!(key in DIRECTIONS)) return null;
  const [right, down] = DIRECTIONS[key];
  const costs = boxes.map(({ x, y }) => {
    const [dx, dy] = [x - boxes[from].x, y - boxes[from].y];
    const ahead = dx * right + dy * down;
    const aside = Math.abs(dx * down + dy * right);
    return ahead > 1 ? ahead + 4 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}
