import type { Size } from '#lib/diagrams/geometry.ts';
import { sansWidth, shorten } from '#lib/diagrams/text.ts';
import type { Chart, ChartEdge } from '#lib/trace/chart.ts';
import { LABEL_LINE, LABEL_SIZE, NAME_SIZE, type LabelLine, type StateShape } from './shapes.ts';

/** A chart as boxes and links with sizes, before anything has a place. */
export interface Graph {
  readonly nodes: readonly Node[];
  readonly leaves: readonly Node[];
  readonly groups: readonly Node[];
  readonly links: readonly Link[];
}

export interface Node extends Pick<StateShape, 'id' | 'name' | 'kind'> {
  readonly index: number;
  readonly width: number;
  readonly initial: boolean;
  readonly parent: Node | undefined;
  readonly children: Node[];
}

export interface Link {
  readonly from: Node;
  readonly to: Node;
  readonly edges: readonly number[];
  readonly stays: boolean;
  readonly lines: readonly LabelLine[];
  readonly label: Size;
}

const ROOT = '';
const ROOM_FOR_RESULT = 12;
const LONGEST_NAME = 32;

export function graphOf(chart: Chart): Graph {
  const byId = nodesOf(chart);
  const nodes = [...byId.values()];
  return {
    nodes,
    leaves: nodes.filter((node) => node.kind !== 'group'),
    groups: nodes.filter((node) => node.kind === 'group'),
    links: linksOf(chart, byId),
  };
}

export function isInside(node: Node, group: Node): boolean {
  return node.parent !== undefined && (node.parent === group || isInside(node.parent, group));
}

function nodesOf({ states, edges }: Chart): Map<string, Node> {
  const nodes = new Map<string, Node>();
  const parents = new Set(states.map((state) => state.parent));
  const add = (id: string, text: string, rest: Pick<Node, 'kind' | 'initial' | 'parent'>): void => {
    const name = shorten(text, LONGEST_NAME);
    const width = sansWidth(name, NAME_SIZE) + 16;
    const node = { id, name, width, index: nodes.size, children: [], ...rest };
    rest.parent?.children.push(node);
    nodes.set(id, node);
  };
  for (const { id, name, parent, initial, final } of states) {
    const kind = parents.has(id) ? 'group' : final ? 'final' : 'plain';
    add(id, name, { kind, initial, parent: parent === null ? undefined : nodes.get(parent) });
  }
  if (edges.some((edge) => edge.from === null)) {
    add(ROOT, 'any state', { kind: 'any', initial: false, parent: undefined });
  }
  return nodes;
}

function linksOf({ edges }: Chart, nodes: Map<string, Node>): Link[] {
  const alike = new Map<string, number[]>();
  edges.forEach(({ from, to }, index) => {
    const key = JSON.stringify([from, to]);
    alike.set(key, [...(alike.get(key) ?? []), index]);
  });
  return [...alike.values()].flatMap((indexes) => {
    const first = edges[indexes[0]];
    const from = nodes.get(first.from ?? ROOT);
    const to = first.to === null ? from : nodes.get(first.to);
    if (!from || !to) return [];
    const lines = indexes.flatMap((index) => linesOf(edges[index], index, indexes.length > 1));
    return [{ from, to, edges: indexes, stays: first.to === null, lines, label: sizeOf(lines) }];
  });
}

function linesOf({ event, guard }: ChartEdge, edge: number, shared: boolean): LabelLine[] {
  const lines: LabelLine[] = [];
  const isWorthNaming = (event !== 'next' && event !== '') || (shared && guard === null);
  if (isWorthNaming)
    lines.push({ edge, text: shorten(event, LONGEST_NAME) || 'else', guard: false });
  if (guard !== null) lines.push({ edge, text: `[${shorten(guard, LONGEST_NAME)}]`, guard: true });
  return lines;
}

function sizeOf(lines: readonly LabelLine[]): Size {
  const widths = lines.map(
    ({ text, guard }) => sansWidth(text, LABEL_SIZE) + (guard ? ROOM_FOR_RESULT : 2),
  );
  return { width: Math.max(0, ...widths), height: lines.length * LABEL_LINE };
}
