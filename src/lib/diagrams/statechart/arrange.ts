import { around, centre, cross, overlap, type Rect, type Size } from '#lib/diagrams/geometry.ts';
import { isInside, type Graph, type Link, type Node } from './graph.ts';
import { gridSize, type Places } from './grid.ts';

const COLUMN = 118;
const WORK = 2_000_000;

/** How much a picture is the worse for not fitting the pane. */
export function misfit({ width, height }: Size, pane: Size): number {
  const over = Math.max(0, width / pane.width - 1) * 1.5 + Math.max(0, height / pane.height - 1);
  return 22 * over + 0.4 * (width / pane.width) + 1.2 * (height / pane.height);
}

/**
 * Gives each state a cell of a grid, by simulated annealing: move a state at random, and keep
 * the move if the chart is better, or, ever more rarely, though it is worse.
 */
export function arrange(graph: Graph, random: () => number): Places {
  const { leaves, links, pane } = graph;
  const columns = Math.max(Math.round(pane.width / COLUMN), Math.ceil(Math.sqrt(leaves.length)));
  let cells = inRows(graph, columns);
  const rows = Math.max(around(cells).height, Math.ceil(leaves.length / columns) + 2);
  const pick = (count: number): number => Math.floor(random() * count);
  const moves = Math.min(2500, WORK / (links.length + leaves.length) ** 2);
  let [best, cost] = [cells, costOf(graph, cells)];
  let lowest = cost;
  for (let move = 0; move < moves; move++) {
    const next = moved(graph, cells, leaves[pick(leaves.length)], cell(pick(columns), pick(rows)));
    const nextCost = costOf(graph, next);
    const heat = 5 * (1 - move / moves) ** 2 + 0.2;
    if (nextCost > cost - heat * Math.log(random())) continue;
    [cells, cost] = [next, nextCost];
    if (cost < lowest && trespasses(graph, cells) === 0) [best, lowest] = [cells, cost];
  }
  return inCorner(best);
}

/** The valid arrangements that are one move away, the most promising first. */
export function neighbours(graph: Graph, cells: Places): Places[] {
  const { width, height } = around(cells);
  const shifted = cells.map((place) => ({ ...place, x: place.x + 1, y: place.y + 1 }));
  const targets = Array.from({ length: (width + 2) * (height + 2) }, (_, n) =>
    cell(n % (width + 2), Math.floor(n / (width + 2))),
  );
  const mirrored = cells.map((place) => ({ ...place, x: -place.x - place.width }));
  const flipped = cells.map((place) => ({ ...place, y: -place.y - place.height }));
  const moves = graph.leaves.flatMap((leaf) =>
    targets.map((to) => moved(graph, shifted, leaf, to)),
  );
  const all = [mirrored, flipped, ...moves];
  return [...new Map(all.map(inCorner).map((next) => [JSON.stringify(next), next])).values()]
    .filter((next) => trespasses(graph, next) === 0)
    .map((next) => ({ next, cost: costOf(graph, next) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ next }) => next);
}

/** How far an arrangement is from reading like a page: from the top left, rightwards and down. */
export function disorder({ nodes, links }: Graph, cells: Places): number {
  const all = around(cells);
  let cost = 0;
  for (const { initial, parent, index } of nodes) {
    const corner = parent ? cells[parent.index] : all;
    const away = 2 * (cells[index].x - corner.x) + cells[index].y - corner.y;
    if (initial) cost += parent ? 0.5 * away : 0.8 * away;
  }
  for (const { from, to } of links) {
    const [a, b] = [cells[from.index], cells[to.index]];
    if (from.index < to.index && to.kind !== 'final' && to.kind !== 'stub')
      cost += (b.x < a.x ? 0.5 : 0) + (b.y < a.y ? 0.4 : 0);
  }
  return cost;
}

function inCorner(cells: Places): Places {
  const { x, y } = around(cells);
  return cells.map((place) => ({ ...place, x: place.x - x, y: place.y - y }));
}

const cell = (x: number, y: number): Rect => ({ x, y, width: 1, height: 1 });

/** A start that is always valid: each group has whole rows to itself. */
function inRows(graph: Graph, columns: number): Places {
  const cells: Rect[] = [];
  let y = 0;
  const fill = (siblings: readonly Node[]): void => {
    const leaves = siblings.filter((node) => node.kind !== 'group');
    leaves.forEach(
      (leaf, n) => (cells[leaf.index] = cell(n % columns, y + Math.floor(n / columns))),
    );
    y += Math.ceil(leaves.length / columns);
    for (const node of siblings) if (node.kind === 'group') fill(node.children);
  };
  fill(graph.nodes.filter((node) => !node.parent));
  return withGroups(graph, cells);
}

function moved(graph: Graph, cells: Places, leaf: Node, target: Rect): Places {
  const next = [...cells];
  const occupant = graph.leaves.find(({ index }) => overlap(cells[index], target));
  if (occupant) next[occupant.index] = cells[leaf.index];
  next[leaf.index] = target;
  return withGroups(graph, next);
}

function withGroups({ groups }: Graph, cells: Rect[]): Places {
  for (const { index, children } of groups.toReversed()) {
    cells[index] = around(children.map((child) => cells[child.index]));
  }
  return cells;
}

function costOf(graph: Graph, cells: Places): number {
  let cost = misfit(gridSize(graph, cells), graph.pane) + 12 * trespasses(graph, cells);
  for (const link of graph.links) cost += linkCost(graph, cells, link);
  return cost + disorder(graph, cells) + 5 * crossings(graph, cells);
}

/** How many states lie in a group that they do not belong to. */
function trespasses({ groups, nodes }: Graph, cells: Places): number {
  let count = 0;
  for (const group of groups) {
    for (const node of nodes) {
      if (node === group || !overlap(cells[node.index], cells[group.index])) continue;
      if (!isInside(node, group) && !isInside(group, node)) count++;
    }
  }
  return count;
}

function linkCost({ leaves }: Graph, cells: Places, { from, to }: Link): number {
  const [a, b] = [cells[from.index], cells[to.index]];
  const across = Math.max(0, a.x - b.x - b.width + 1, b.x - a.x - a.width + 1);
  const down = Math.max(0, a.y - b.y - b.height + 1, b.y - a.y - a.height + 1);
  const cost = across + down + (across && down ? 0.5 : 0);
  if (across + down < 2) return cost;
  const span = around([a, b]);
  const between = leaves.filter(({ index }) => overlap(cells[index], span)).length - 2;
  return cost + Math.max(0, between) * (across && down ? 0.5 : 3);
}

function crossings({ links }: Graph, cells: Places): number {
  const middles = cells.map(centre);
  let count = 0;
  for (let first = 0; first < links.length; first++) {
    const [a, b] = [middles[links[first].from.index], middles[links[first].to.index]];
    for (let second = 0; second < first; second++) {
      const { from, to } = links[second];
      if (cross(a, b, middles[from.index], middles[to.index])) count++;
    }
  }
  return count;
}
