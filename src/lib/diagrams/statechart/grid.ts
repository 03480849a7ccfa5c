import { around, bottom, grow, right, sum, type Rect, type Size } from '#lib/diagrams/geometry.ts';
import type { Graph, Node } from './graph.ts';

/** A rectangle for each node, by its index: in grid cells before sizing, in pixels after. */
export type Places = readonly Rect[];

/** Arrows run along lines this far apart, and every state is centred on a crossing of them. */
export const PITCH = 10;
export const TITLE_HEIGHT = 20;
const STATE_HEIGHT = 30;
const NOTED_HEIGHT = 50;
const STUB_HEIGHT = 16;
const GAP = { across: 36, down: 30 };
const PADDING = 15;

const snap = (length: number, unit: number): number => Math.ceil(length / unit) * unit;

const widthOf = (node: Node): number =>
  Math.max(snap(neededBy(node) - PITCH, 2 * PITCH) + PITCH, 5 * PITCH);
const heightOf = ({ kind, note }: Node): number =>
  kind === 'stub' ? STUB_HEIGHT : note ? NOTED_HEIGHT : STATE_HEIGHT;

/** A group is as wide as its states, so the first of them makes room for its title. */
function neededBy(node: Node): number {
  const { parent, width } = node;
  return parent?.children[0] === node
    ? Math.max(width, neededBy(parent) - 2 * PADDING - PITCH)
    : width;
}

/** Turns cells into pixels. Gaps grow for labels and borders, and by `slack` everywhere. */
export function sizeGrid(graph: Graph, cells: Places, slack: number): Places {
  const { widths, heights, before, above } = measureGrid(graph, cells, slack);
  const xs = centres(widths, before);
  const ys = centres(heights, above);
  const rectOf = (node: Node): Rect => {
    if (node.kind === 'group') return enclose(node, node.children.map(rectOf));
    const { x, y } = cells[node.index];
    const [width, height] = [node.kind === 'stub' ? widthOf(node) : widths[x], heightOf(node)];
    return { x: xs[x] - width / 2, y: ys[y] - height / 2, width, height };
  };
  return graph.nodes.map(rectOf);
}

/** Roughly the size that `sizeGrid` would give, found faster. */
export function gridSize(graph: Graph, cells: Places): Size {
  const { widths, heights, before, above } = measureGrid(graph, cells, 0);
  return {
    width: sum(widths) + sum(before),
    height: sum(above) + sum(heights),
  };
}

interface Tracks {
  readonly widths: number[];
  readonly heights: number[];
  /** The gap before each column and above each row, and one more after the last. */
  readonly before: number[];
  readonly above: number[];
}

function measureGrid(graph: Graph, cells: Places, slack: number): Tracks {
  const all = around(cells);
  const widths = Array<number>(right(all)).fill(0);
  const heights = Array<number>(bottom(all)).fill(0);
  const before = gaps(all.x, right(all), GAP.across + slack);
  const above = gaps(all.y, bottom(all), GAP.down + slack);
  for (const leaf of graph.leaves) {
    const { x, y } = cells[leaf.index];
    widths[x] = Math.max(widths[x], widthOf(leaf));
    heights[y] = Math.max(heights[y], heightOf(leaf));
  }
  for (const { from, to, label } of graph.links) {
    const [a, b] = [cells[from.index], cells[to.index]];
    const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
    if (a.y === b.y && Math.abs(a.x - b.x) === 1) {
      before[x] = Math.max(before[x], label.width + 14 + slack);
    } else if (a.y !== b.y) above[y] = Math.max(above[y], label.height + 20 + slack);
  }
  const borders = (gap: number[], ends: (cell: Rect) => number, size: number): void =>
    eachBorder(graph, cells, ends, (at, depth) => (gap[at] += depth * size));
  borders(before, (cell) => cell.x, PADDING + PITCH);
  borders(before, right, PADDING);
  borders(above, (cell) => cell.y, PADDING + 5);
  borders(above, bottom, PADDING - 5);
  return { widths, heights: heights.map((height) => height || STATE_HEIGHT), before, above };
}

function gaps(first: number, last: number, size: number): number[] {
  const gap = Array<number>(last + 1).fill(0);
  return gap.fill(size, first + 1, last);
}

/** Visits each grid line on which groups end, with how deeply nested they are there. */
function eachBorder(
  { groups }: Graph,
  cells: Places,
  end: (cell: Rect) => number,
  visit: (at: number, depth: number) => void,
): void {
  if (groups.length === 0) return;
  const depths = new Map<number, number>();
  for (const group of groups) {
    const at = end(cells[group.index]);
    let depth = 1;
    for (let up = group.parent; up && end(cells[up.index]) === at; up = up.parent) depth += 1.2;
    depths.set(at, Math.max(depths.get(at) ?? 0, depth));
  }
  depths.forEach((depth, at) => visit(at, depth));
}

function centres(sizes: readonly number[], gap: readonly number[]): number[] {
  let end = 0;
  return sizes.map((size, index) => {
    const middle = snap(end + gap[index] + size / 2, PITCH);
    end = middle + size / 2;
    return middle;
  });
}

function enclose(group: Node, children: readonly Rect[]): Rect {
  const inner = grow(around(children), PADDING);
  const [x, y] = [-snap(PITCH - inner.x, PITCH), -snap(PITCH - inner.y, PITCH)];
  const width = Math.max(snap(right(inner), PITCH) - x, Math.min(snap(group.width, PITCH), 60));
  return { x, y, width, height: snap(bottom(inner), PITCH) - y };
}
