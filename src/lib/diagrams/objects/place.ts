import { bottom, right, type Point, type Rect } from '#lib/diagrams/geometry.ts';
import { HEAD, ROW, measure, type Measured } from './measure.ts';
import type { Box, Heap } from './model.ts';

export interface PlacedBox extends Measured, Rect {
  /** A frame's is its depth, so that one call's box is used again for the next. */
  readonly key: string;
  readonly box: Box;
  readonly column: number;
}

const GUTTER = 30;
const GAP = 10;
const NEAR_THE_TOP = 110;

/**
 * Frames go in the first column, and each object one column to the right of the box that reached
 * it first. Objects are placed oldest frame first, so a call or a return moves none of the others.
 */
export function place({ frames, objects, receiver }: Heap, isSnug = false): PlacedBox[][] {
  const columns: PlacedBox[][] = [[]];
  const byKey = new Map<string, PlacedBox>();
  const put = (box: Box, column: number, wanted: number, key = box.key): void => {
    const size = measure(box, isSnug);
    const y = firstGap((columns[column] ??= []), wanted, size.height);
    const placed = { ...size, key, box, column, x: 0, y };
    columns[column] = [...columns[column], placed].sort((a, b) => a.y - b.y);
    byKey.set(box.key, placed);
  };
  // The selected frame sits level with its `this`, so that one view holds both.
  let top: number | undefined;
  const frameTop = (): number => {
    const y = byKey.get(receiver ?? '')?.y ?? 0;
    return (top ??= y > NEAR_THE_TOP ? y : 0);
  };
  for (const { box, parent } of objects) {
    const holder = byKey.get(parent);
    if (holder) put(box, holder.column + 1, holder.y);
    else put(box, 1, parent === frames[0].key ? frameTop() : 0);
  }
  for (const [index, frame] of frames.entries()) {
    put(frame, 0, columns[0].at(-1)?.y ?? frameTop(), `depth ${frames.length - index}`);
  }
  return sideBySide(columns);
}

function firstGap(column: readonly Rect[], wanted: number, height: number): number {
  let y = wanted;
  for (const other of column) {
    if (y < bottom(other) + GAP && other.y < y + height + GAP) y = bottom(other) + GAP;
  }
  return y;
}

function sideBySide(columns: readonly PlacedBox[][]): PlacedBox[][] {
  let x = 0;
  return columns.map((column) => {
    const placed = column.map((box) => ({ ...box, x }));
    x += Math.max(0, ...column.map(({ width }) => width)) + GUTTER;
    return placed;
  });
}

/** The way from the row at `top` of one box to the head of another, between the other boxes. */
export function wayBetween(
  columns: readonly PlacedBox[][],
  from: PlacedBox,
  top: number,
  to: PlacedBox,
): Point[] {
  const sides = (column: number): [number, number] => [
    columns[column][0].x,
    Math.max(...columns[column].map(right)),
  ];
  const [y, endY] = [from.y + top + ROW / 2, to.y + HEAD / 2];
  const start = { x: right(from) - 8, y };
  if (to.column === from.column) {
    const x = sides(from.column)[1] + GUTTER / 2;
    return [start, { x, y }, { x, y: endY }, { x: right(to), y: endY }];
  }
  const forwards = to.column > from.column;
  const points = forwards ? [start, { x: sides(from.column)[1], y }] : [{ x: from.x, y }];
  const step = forwards ? 1 : -1;
  for (let column = from.column + step; column !== to.column; column += step) {
    const level = passage(columns[column], points.at(-1)!.y, endY, forwards ? GAP / 2 : GAP + 2);
    const xs = forwards ? sides(column) : sides(column).reverse();
    points.push(...xs.map((x) => ({ x, y: level })));
  }
  const [near, tip] = forwards ? [to.x - 8, to.x] : [sides(to.column)[1] + 8, right(to)];
  return [...points, { x: near, y: endY }, { x: tip, y: endY }];
}

/** The height at which to cross a column with the least detour, `lane` clear of its boxes. */
function passage(column: readonly Rect[], from: number, to: number, lane: number): number {
  const edges = column.flatMap((box) => [box.y - lane, bottom(box) + lane]);
  const isFree = (y: number): boolean =>
    column.every((box) => y < box.y - 4 || y > bottom(box) + 4);
  const detour = (y: number): number => Math.abs(y - from) + Math.abs(y - to);
  return [to, from, ...edges].filter(isFree).reduce((a, b) => (detour(b) < detour(a) ? b : a));
}
