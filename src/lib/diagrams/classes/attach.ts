import { bottom, centre, right, type Point, type Rect } from '#lib/diagrams/geometry.ts';
import type { ClassBox } from './shapes.ts';

interface Way {
  readonly v: string;
  readonly w: string;
  readonly points: readonly Point[];
}

interface End {
  /** The bend next to this end. */
  readonly bend: Point;
  readonly join: (points: Point[]) => void;
}

const STUB = 15;
const SPACING = 18;

/**
 * Dagre aims every line at the middle of its box, where arrowheads pile up. This spreads the ends
 * along the side that they face, and brings each in square. Ranks follow each other along `axis`.
 */
export function attach(
  ways: readonly Way[],
  boxes: readonly ClassBox[],
  axis: 'x' | 'y',
): Point[][] {
  const lines = ways.map(({ points }) => points.slice(1, -1));
  const bends = lines.map((line) => [line[0], line.at(-1)!]);
  for (const box of boxes) {
    const ends = ways.flatMap(({ v, w }, index): End[] => {
      const [line, [first, last]] = [lines[index], bends[index]];
      if (v === w) return [];
      if (v === box.id)
        return [{ bend: first, join: (points) => line.unshift(...points.reverse()) }];
      return w === box.id ? [{ bend: last, join: (points) => line.push(...points) }] : [];
    });
    for (const side of [-1, 1]) {
      const facing = ends.filter(({ bend }) => Math.sign(bend[axis] - box[axis]) === side);
      spread(facing, box, axis, side);
    }
  }
  return lines;
}

/** A line from a box to itself, through the label that dagre has put beside it. */
export function loop(box: Rect, label: Rect): Point[] {
  const [middle, far] = [centre(box), centre(label)];
  const isBeside = label.x >= right(box);
  const at = (side: number, end: Point): Point =>
    isBeside ? { x: end.x, y: middle.y + side * 12 } : { x: middle.x + side * 12, y: end.y };
  const near = { x: right(box), y: bottom(box) };
  return [at(-1, near), at(-1, far), at(1, far), at(1, near)];
}

function spread(ends: readonly End[], box: ClassBox, axis: 'x' | 'y', side: number): void {
  const across = axis === 'x' ? 'y' : 'x';
  const size = { x: box.width, y: box.height };
  const border = box[axis] + (side > 0 ? size[axis] : 0);
  const spacing = Math.min(SPACING, size[across] / (ends.length + 1));
  let taken = box[across];
  ends
    .toSorted((a, b) => a.bend[across] - b.bend[across])
    .forEach(({ bend, join }, index) => {
      const farthest = box[across] + size[across] - (ends.length - index) * spacing;
      taken = Math.round(Math.min(Math.max(bend[across], taken + spacing), farthest));
      const at = (out: number): Point => ({
        ...bend,
        [axis]: border + side * out,
        [across]: taken,
      });
      join([at(STUB), at(0)]);
    });
}
