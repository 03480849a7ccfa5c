import type { Size } from '#lib/diagrams/geometry.ts';
import { sansWidth, shorten } from '#lib/diagrams/text.ts';
import type { Chart, ChartEdge, ChartState } from '#lib/trace/chart.ts';
import { outermostLeftOut } from './cut.ts';
import { LABEL_LINE, LABEL_SIZE, NAME_SIZE, type LabelLine, type StateShape } from './shapes.ts';

/** A chart as boxes and links with sizes, before anything has a place. */
export interface Graph {
  /** The room that it is meant to fit. */
  readonly pane: Size;
  readonly nodes: readonly Node[];
  readonly leaves: readonly Node[];
  readonly groups: readonly Node[];
  readonly links: readonly Link[];
}

export interface Node extends Pick<StateShape, 'id' | 'name' | 'kind' | 'note' | 'isRegion'> {
  readonly index: number;
  /** For a group, that of its title. */
  readonly width: number;
  readonly initial: boolean;
  readonly parent: Node | undefined;
  readonly children: Node[];
}

export interface Link {
  readonly from: Node;
  readonly to: Node;
  readonly edges: readonly number[];
  readonly dashed: boolean;
  readonly lines: readonly LabelLine[];
  readonly label: Size;
}

const ROOT = '';
const ROOM_FOR_RESULT = 12;
const LONGEST_NAME = 32;

export function graphOf(whole: Chart, shown: ReadonlySet<string>, pane: Size): Graph {
  const { chart, stubs } = withStubs(whole, shown);
  const byId = nodesOf(chart, stubs);
  const nodes = [...byId.values()];
  return {
    pane,
    nodes,
    leaves: nodes.filter((node) => node.kind !== 'group'),
    groups: nodes.filter((node) => node.kind === 'group'),
    links: linksOf(chart, byId),
  };
}

export function isInside(node: Node, group: Node): boolean {
  return node.parent !== undefined && (node.parent === group || isInside(node.parent, group));
}

/** Edges keep their indexes. Each source has stubs of its own, so that their arrows are short. */
function withStubs(whole: Chart, shown: ReadonlySet<string>): { chart: Chart; stubs: Set<string> } {
  const stubs = new Map<string, ChartState>();
  const edges = whole.edges.map((edge) => {
    const { from, to } = edge;
    const target = to === null ? undefined : outermostLeftOut(whole, shown, to);
    if (!target || (from !== null && !shown.has(from))) return edge;
    const id = `${target.id}… from ${from}`;
    stubs.set(id, {
      ...target,
      id,
      name: `${target.name}…`,
      initial: false,
      invokes: undefined,
      type: undefined,
    });
    return { ...edge, to: id };
  });
  const states = [...whole.states.filter(({ id }) => shown.has(id)), ...stubs.values()];
  return { chart: { ...whole, states, edges }, stubs: new Set(stubs.keys()) };
}

function nodesOf({ states, edges, root }: Chart, stubs: ReadonlySet<string>): Map<string, Node> {
  const nodes = new Map<string, Node>();
  const parents = new Set(states.map((state) => state.parent));
  const add = (
    id: string,
    text: string,
    rest: Pick<Node, 'kind' | 'initial' | 'parent' | 'note' | 'isRegion'>,
  ): void => {
    const name = shorten(text, LONGEST_NAME);
    const node = {
      id,
      name,
      width: widthOf({ name, ...rest }),
      index: nodes.size,
      children: [],
      ...rest,
    };
    rest.parent?.children.push(node);
    nodes.set(id, node);
  };
  for (const state of states) {
    const { id, name, parent, initial, final } = state;
    const kind = stubs.has(id) ? 'stub' : parents.has(id) ? 'group' : final ? 'final' : 'plain';
    const outer = parent === null ? root : states.find((other) => other.id === parent);
    const isRegion = (outer?.type === 'parallel' && kind !== 'stub') || undefined;
    // The machine as a whole has no box on which to say that it is parallel.
    const note = noteOf(isRegion && parent === null ? 'in parallel' : state.type, state.invokes);
    add(id, name, {
      kind,
      initial,
      note,
      isRegion,
      parent: parent === null ? undefined : nodes.get(parent),
    });
  }
  if (root?.invokes || edges.some((edge) => edge.from === null)) {
    add(ROOT, 'any state', {
      kind: 'any',
      initial: false,
      parent: undefined,
      note: noteOf(undefined, root?.invokes),
    });
  }
  return nodes;
}

function noteOf(type?: string, invokes?: readonly string[]): string | undefined {
  const facts = [type, invokes && `invokes ${shorten(invokes.join(', '), LONGEST_NAME)}`];
  return facts.filter(Boolean).join(', ') || undefined;
}

function widthOf({ name, kind, note }: Pick<Node, 'name' | 'kind' | 'note'>): number {
  if (kind === 'stub') return sansWidth(name, LABEL_SIZE) + 6;
  const [ofName, ofNote] = [sansWidth(name, NAME_SIZE), note ? sansWidth(note, LABEL_SIZE) + 6 : 0];
  return 16 + (kind === 'group' ? ofName + ofNote : Math.max(ofName, ofNote));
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
    const dashed = first.to === null || to.kind === 'stub';
    return [{ from, to, edges: indexes, dashed, lines, label: sizeOf(lines) }];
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
