import { distance, type Point, sum } from '#lib/diagrams/geometry.ts';

const ROUNDS = 120;
/** Below 1, far vertices are drawn a little nearer, which curls a long path up. */
const CURL = 0.85;

/**
 * Places vertices so that their distances are near those along the edges, with an edge about 1
 * long (stress majorization). It starts from a circle, so the same graph always looks the same.
 */
export function spread(count: number, edges: readonly (readonly [number, number])[]): Point[] {
  const wanted = hopsBetween(count, edges).map((hops) => hops.map((hop) => hop ** CURL));
  const points = wanted.map((_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return { x: -Math.cos(angle) * count, y: -Math.sin(angle) * count };
  });
  for (let round = 0; round < ROUNDS && count > 1; round++) {
    points.forEach((point, index) => {
      let [x, y, weights] = [0, 0, 0];
      points.forEach((other, otherIndex) => {
        if (other === point) return;
        const length = wanted[index][otherIndex];
        const [weight, share] = [length ** -2, length / (distance(point, other) || 1)];
        x += weight * (other.x + (point.x - other.x) * share);
        y += weight * (other.y + (point.y - other.y) * share);
        weights += weight;
      });
      points[index] = { x: x / weights, y: y / weights };
    });
  }
  return laidFlat(points);
}

/** Vertices with no way between them are as far apart as the farthest that have one. */
function hopsBetween(count: number, edges: readonly (readonly [number, number])[]): number[][] {
  const indexes = [...Array(count).keys()];
  const hops = indexes.map((a) => indexes.map((b) => (a === b ? 0 : Infinity)));
  for (const [a, b] of edges) if (a !== b) hops[a][b] = hops[b][a] = 1;
  for (const via of indexes) {
    for (const row of hops)
      for (const b of indexes) row[b] = Math.min(row[b], row[via] + hops[via][b]);
  }
  const farthest = Math.max(1.5, ...hops.flat().filter(Number.isFinite));
  return hops.map((row) => row.map((hop) => Math.min(hop, farthest)));
}

/** Turned so that its long way is across, with the first vertex to the left. */
function laidFlat(points: readonly Point[]): Point[] {
  const mean = (part: (point: Point) => number): number => sum(points.map(part)) / points.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = mean(({ x, y }) => (x - midX) * (y - midY));
  const angle =
    Math.atan2(
      2 * skew,
      mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = points.map(({ x, y }) => ({
    x: (x - midX) * cos + (y - midY) * sin,
    y: (y - midY) * cos - (x - midX) * sin,
  }));
  return turned[0]?.x > 0 ? turned.map(({ x, y }) => ({ x: -x, y })) : turned;
}
