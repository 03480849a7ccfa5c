export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const right = (rect: Rect): number => rect.x + rect.width;
export const bottom = (rect: Rect): number => rect.y + rect.height;
export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function centre({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function grow({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Rectangles that only touch do not overlap. */
export function overlap(a: Rect, b: Rect): boolean {
  return a.x < right(b) && b.x < right(a) && a.y < bottom(b) && b.y < bottom(a);
}

/** The smallest rectangle around some points and rectangles. */
export function around(parts: readonly (Point & Partial<Size>)[]): Rect {
  if (parts.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [x, y, farX, farY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const part of parts) {
    x = Math.min(x, part.x);
    y = Math.min(y, part.y);
    farX = Math.max(farX, part.x + (part.width ?? 0));
    farY = Math.max(farY, part.y + (part.height ?? 0));
  }
  return { x, y, width: farX - x, height: farY - y };
}

export function segments(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((point, index) => [points[index], point]);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Whether two segments cross, other than at an end. */
export function cross(a: Point, b: Point, c: Point, d: Point): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}
