import {
  bottom,
  centre,
  distance,
  type Point,
  type Rect,
  right,
  towards,
} from '#lib/diagrams/geometry.ts';
import type { Wire } from '#lib/diagrams/shapes/model.ts';

/** The way that a wire takes, and the middle of its label. */
export interface Course {
  readonly points: readonly Point[];
  readonly label: Point;
}

const LANE = 12;
/** An arrow that goes round to another line passes under the tags. */
const UNDER_TAGS = 42;
const CURVE_POINTS = 10;

/** Worked out from where the two ends are now, so that a wire follows them as they glide. */
export function courseOf(wire: Wire, from: Rect, to: Rect): Course {
  const { route, offset = 0, label = '' } = wire;
  const [start, end] = [centre(from), centre(to)];
  if (wire.from === wire.to) return loop(from);
  if (route === 'level') {
    const points = [
      { x: right(from), y: start.y + offset },
      { x: to.x - 1, y: end.y + offset },
    ];
    return { points, label: { x: (right(from) + to.x) / 2, y: from.y - 7 } };
  }
  if (route === 'over') {
    const y = Math.min(from.y, to.y) - LANE - offset;
    const [x, farX] = [start.x + offset, end.x + offset];
    const points = [
      { x, y: from.y },
      { x, y },
      { x: farX, y },
      { x: farX, y: to.y - 1 },
    ];
    return { points, label: { x: (x + farX) / 2, y } };
  }
  if (route === 'wrap') {
    const [x, y, farX] = [
      right(from) + LANE + offset,
      bottom(from) + UNDER_TAGS + offset,
      to.x - LANE - offset,
    ];
    const points = [
      { x: right(from), y: start.y },
      { x, y: start.y },
      { x, y },
      { x: farX, y },
      { x: farX, y: end.y },
      { x: to.x - 1, y: end.y },
    ];
    return { points, label: { x, y } };
  }
  if (route === 'down') {
    const lean = (rect: Rect, share: number): number =>
      Math.max(-rect.width / 3, Math.min(rect.width / 3, (end.x - start.x) * share));
    const points = [
      { x: start.x + lean(from, 0.25), y: bottom(from) },
      { x: end.x - lean(to, 0.1), y: to.y - 1 },
    ];
    const middle = towards(points[0], points[1], distance(points[0], points[1]) / 2);
    const aside = (end.x < start.x ? -1 : 1) * (5 + 3 * label.length);
    return { points, label: { x: middle.x + aside, y: middle.y - 5 } };
  }
  return curve(from, to, offset);
}

function loop(rect: Rect): Course {
  const [x, y] = [right(rect), rect.y];
  const points = [
    { x, y: y + 10 },
    { x: x + LANE, y: y + 10 },
    { x: x + LANE, y: y - LANE },
    { x: x - 10, y: y - LANE },
    { x: x - 10, y: y - 1 },
  ];
  return { points, label: { x: x + 2 * LANE, y: y - LANE } };
}

function curve(from: Rect, to: Rect, offset: number): Course {
  const [a, b] = [centre(from), centre(to)];
  const share = (2 * offset) / (distance(a, b) || 1);
  const bend = {
    x: (a.x + b.x) / 2 - (b.y - a.y) * share,
    y: (a.y + b.y) / 2 + (b.x - a.x) * share,
  };
  const [start, end] = [edgeTowards(from, bend), edgeTowards(to, bend)];
  const at = (t: number): Point => ({
    x: (1 - t) ** 2 * start.x + 2 * t * (1 - t) * bend.x + t ** 2 * end.x,
    y: (1 - t) ** 2 * start.y + 2 * t * (1 - t) * bend.y + t ** 2 * end.y,
  });
  const inner = Array.from({ length: offset ? CURVE_POINTS - 1 : 0 }, (_, index) =>
    at((index + 1) / CURVE_POINTS),
  );
  return { points: [start, ...inner, end], label: at(0.45) };
}

function edgeTowards(rect: Rect, point: Point): Point {
  const middle = centre(rect);
  const [dx, dy] = [point.x - middle.x, point.y - middle.y];
  const share = Math.min(
    (rect.width / 2 + 1) / Math.abs(dx),
    (rect.height / 2 + 1) / Math.abs(dy),
    1,
  );
  return { x: middle.x + dx * share, y: middle.y + dy * share };
}
