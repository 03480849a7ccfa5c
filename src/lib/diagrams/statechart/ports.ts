import { bottom, centre, right, type Point, type Rect } from '#lib/diagrams/geometry.ts';
import { PITCH } from './grid.ts';

/** Right, down, left, up: a direction is an index into these. */
export const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const opposite = (direction: number): number => (direction + 2) % 4;

/** A point on a state's border where an arrow may start or end. */
export interface Port extends Point {
  readonly outwards: number;
  /** From the middle of its side, in pixels. */
  readonly offset: number;
}

export function portsOf(rect: Rect): Port[] {
  const middle = centre(rect);
  const across = linesWithin(rect.x + 12, right(rect) - 12);
  const down = linesWithin(rect.y + 5, bottom(rect) - 5);
  return [
    ...down.map((y) => ({ x: rect.x, y, outwards: 2, offset: y - middle.y })),
    ...across.map((x) => ({ x, y: rect.y, outwards: 3, offset: x - middle.x })),
    ...down.map((y) => ({ x: right(rect), y, outwards: 0, offset: y - middle.y })),
    ...across.map((x) => ({ x, y: bottom(rect), outwards: 1, offset: x - middle.x })),
  ];
}

export function outFrom(port: Port, length: number): Point {
  const { x, y } = DIRECTIONS[port.outwards];
  return { x: port.x + x * length, y: port.y + y * length };
}

export function linesWithin(low: number, high: number): number[] {
  const lines: number[] = [];
  for (let at = Math.ceil(low / PITCH) * PITCH; at <= high; at += PITCH) lines.push(at);
  return lines;
}
