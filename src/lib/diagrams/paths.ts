import { distance, segments, towards, type Point } from './geometry.ts';

const spell = ({ x, y }: Point): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`;

/** An SVG path through the points, with rounded corners. */
export function roundedPath(points: readonly Point[], radius = 10): string {
  const commands = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${spell(point)}`;
    if (!after) return `L${spell(point)}`;
    const cut = Math.min(radius, distance(before, point) / 2, distance(point, after) / 2);
    const [start, end] = [towards(point, before, cut), towards(point, after, cut)];
    return `L${spell(start)}Q${spell(point)} ${spell(end)}`;
  });
  return commands.join('');
}

/** An SVG path that passes each of the points level, and sweeps up or down between them. */
export function sweepingPath(points: readonly Point[]): string {
  const sweeps = segments(points).map(([from, to]) => {
    const x = (from.x + to.x) / 2;
    return `C${spell({ x, y: from.y })} ${spell({ x, y: to.y })} ${spell(to)}`;
  });
  return `M${spell(points[0])}${sweeps.join('')}`;
}

/** An open SVG path: the two barbs of an arrow at the last of the points. */
export function arrowhead(points: readonly Point[], length = 7, spread = 0.5): string {
  const [from, tip] = points.slice(-2);
  const base = towards(tip, from, length);
  const [dx, dy] = [(tip.y - base.y) * spread, (base.x - tip.x) * spread];
  const barb = (side: number): string => spell({ x: base.x + side * dx, y: base.y + side * dy });
  return `M${barb(1)}L${spell(tip)}L${barb(-1)}`;
}
