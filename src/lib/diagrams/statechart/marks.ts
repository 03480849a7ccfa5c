import {
  around,
  centre,
  distance,
  grow,
  overlap,
  segments,
  sum,
  towards,
  type Point,
  type Rect,
  type Size,
} from '#lib/diagrams/geometry.ts';
import { misfit } from './arrange.ts';
import type { Graph } from './graph.ts';
import type { Places } from './grid.ts';
import { outFrom, portsOf } from './ports.ts';
import { outline, solidParts, type Route } from './route.ts';

/** The cost of covering something. All other costs are matters of taste, and far smaller. */
export const CLASH = 1000;

interface Spot {
  readonly rect: Rect;
  readonly cost: number;
}

/** Finds room, one at a time, for the labels and initial marks of a routed chart. */
export class Marks {
  cost = 0;
  bounds: Rect;
  readonly #pane: Size;
  readonly #solid: Rect[];
  readonly #borders: Rect[];
  readonly #runs: { route: Route; rect: Rect }[];

  constructor(graph: Graph, places: Places, routes: readonly Route[]) {
    const heads = routes.map(({ points }) => grow(around([towardsEnd(points)]), 4));
    this.#pane = graph.pane;
    this.#solid = [...solidParts(graph, places), ...heads];
    this.#borders = graph.groups.flatMap(({ index }) => runsOf(outline(places[index])));
    this.#runs = routes.flatMap((route) => runsOf(route.points).map((rect) => ({ route, rect })));
    this.bounds = around([...places, ...this.#runs.map(({ rect }) => rect)]);
  }

  label(route: Route): Rect {
    return this.#take(spotsAlong(route.points, route.link.label), route).rect;
  }

  start(state: Rect): Point[] {
    const spots = portsOf(state).map((port) => ({
      points: [outFrom(port, 16), outFrom(port, 0)],
      rect: grow(around([outFrom(port, 16), outFrom(port, 5)]), 4),
      cost: (port.outwards < 2 ? 3 : port.outwards - 2) + Math.abs(port.offset) / 8,
    }));
    return this.#take(spots).points;
  }

  #take<Choice extends Spot>(spots: readonly Choice[], owner?: Route): Choice {
    let [best, lowest] = [spots[0], Infinity];
    for (const spot of spots) {
      const cost = spot.cost < lowest ? spot.cost + this.#harm(spot.rect, owner) : Infinity;
      if (cost < lowest) [best, lowest] = [spot, cost];
    }
    this.cost += lowest;
    this.bounds = around([this.bounds, best.rect]);
    this.#solid.push(grow(best.rect, 1));
    return best;
  }

  #harm(rect: Rect, owner?: Route): number {
    const hits = (others: readonly Rect[], margin = 0): number => {
      const padded = grow(rect, margin);
      return others.filter((other) => overlap(padded, other)).length;
    };
    const runs = this.#runs.filter(({ route }) => route !== owner).map((run) => run.rect);
    const growth =
      misfit(around([this.bounds, rect]), this.#pane) - misfit(this.bounds, this.#pane);
    const clashes = hits(this.#solid) + hits(runs);
    return CLASH * clashes + 12 * hits(this.#borders) + 5 * hits(runs, 6) + 4 * growth;
  }
}

function runsOf(points: readonly Point[]): Rect[] {
  return segments(points).map((ends) => grow(around(ends), 1));
}

function towardsEnd(points: readonly Point[]): Point {
  const [before, tip] = points.slice(-2);
  return towards(tip, before, 4);
}

/** Beside the arrow is best, and near where it starts; on top of it will do. */
function spotsAlong(points: readonly Point[], size: Size): Spot[] {
  const runs = segments(points);
  const own = runsOf(points);
  return runs.flatMap(([a, b], index) => {
    const length = distance(a, b);
    const travelled = sum(runs.slice(0, index).map((run) => distance(...run)));
    const [dx, dy] = a.y === b.y ? [0, size.height / 2 + 3] : [size.width / 2 + 5, 0];
    const spots: Spot[] = [];
    for (let along = (length / 2) % 5; along <= length; along += 5) {
      const at = towards(a, b, along);
      const cost = distance(at, centre(own[index])) / 25 + (travelled + along) / 120;
      for (const side of [-1, 1, 0]) {
        const [x, y] = [at.x + side * dx - size.width / 2, at.y + side * dy - size.height / 2];
        const rect = { x: Math.round(x), y: Math.round(y), ...size };
        const covered = own.filter((run) => overlap(run, rect)).length;
        const hidesRun = side === 0 && (dx === 0 || length < size.height + 16);
        spots.push({ rect, cost: cost + side / 4 + 4 * covered ** 3 + (hidesRun ? 40 : 0) });
      }
    }
    return spots;
  });
}
