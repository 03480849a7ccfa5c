import {
  around,
  bottom,
  centre,
  distance,
  grow,
  right,
  segments,
  type Point,
  type Rect,
} from '#lib/diagrams/geometry.ts';
import { isInside, type Graph, type Link, type Node } from './graph.ts';
import { PITCH, TITLE_HEIGHT, type Places } from './grid.ts';
import { Lattice } from './lattice.ts';
import { opposite, portsOf, type Port } from './ports.ts';

const TOLLS = { state: 300, sharing: 80, crossing: 40, alongBorder: 20, overBorder: 8, near: 1 };

export interface Route {
  readonly link: Link;
  readonly points: readonly Point[];
  readonly cost: number;
}

/** Finds each link a way of straight runs around the states, the shortest links first. */
export function routeLinks(graph: Graph, places: Places): Route[] {
  const lattice = new Lattice(grow(around(places), 6 * PITCH));
  for (const rect of solidParts(graph, places)) {
    lattice.charge(grow(rect, 6), TOLLS.state);
  }
  for (const { index } of graph.groups) {
    chargeLine(lattice, outline(places[index]), TOLLS.alongBorder, TOLLS.overBorder);
  }
  const length = ({ from, to }: Link): number =>
    from === to ? 200 : distance(centre(places[from.index]), centre(places[to.index]));
  return graph.links
    .toSorted((a, b) => length(a) - length(b))
    .map((link) => {
      const { points, cost } = lattice.cheapest(...endsOf(link, graph, places));
      chargeLine(lattice, points, TOLLS.sharing, TOLLS.crossing);
      return { link, points, cost };
    });
}

/** What no arrow or label may cover: the states, and the names of the groups. */
export function solidParts({ nodes }: Graph, places: Places): Rect[] {
  return nodes.map(({ kind, index, width }) => {
    const { x, y } = places[index];
    if (kind !== 'group') return places[index];
    return { x: x + 7, y: y + 7, width: width - 18, height: TITLE_HEIGHT - 9 };
  });
}

export function outline(rect: Rect): Point[] {
  const [{ x, y }, farX, farY] = [rect, right(rect), bottom(rect)];
  return [
    { x, y },
    { x: farX, y },
    { x: farX, y: farY },
    { x, y: farY },
    { x, y },
  ];
}

function chargeLine(lattice: Lattice, points: readonly Point[], along: number, over: number): void {
  for (const [a, b] of segments(points)) {
    const [run, isLevel] = [around([a, b]), a.y === b.y];
    lattice.charge(run, isLevel ? along : over, isLevel ? over : along);
    lattice.charge(grow(run, PITCH), isLevel ? TOLLS.near : 0, isLevel ? 0 : TOLLS.near);
  }
}

function endsOf({ from, to }: Link, { links }: Graph, places: Places): [Port[], Port[]] {
  const facing = (node: Node, other: Node): Port[] =>
    portsOf(places[node.index]).map((port) =>
      isInside(other, node) ? { ...port, outwards: opposite(port.outwards) } : port,
    );
  const [starts, ends] = [facing(from, to), facing(to, from)];
  if (from === to) {
    return [starts.filter(({ offset }) => offset < 0), ends.filter(({ offset }) => offset > 0)];
  }
  if (!links.some((link) => link.from === to && link.to === from)) return [starts, ends];
  // There and back again: each keeps to its own side of the middle.
  const lane = from.index < to.index ? -PITCH : PITCH;
  const inLane = (port: Port): Port => ({ ...port, offset: port.offset - lane });
  return [starts.map(inLane), ends.map(inLane)];
}
