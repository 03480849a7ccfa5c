import type { Point, Size } from '#lib/diagrams/geometry.ts';

/** Places blocks as words are set: from left to right, and on a new line when one is full. */
export function shelve(blocks: readonly Size[], room: number, gap: Point): Point[] {
  let [x, y, tallest] = [0, 0, 0];
  return blocks.map(({ width, height }) => {
    if (x > 0 && x + width > room) [x, y, tallest] = [0, y + tallest + gap.y, 0];
    const place = { x, y };
    x += width + gap.x;
    tallest = Math.max(tallest, height);
    return place;
  });
}
