import {
  around,
  centre,
  distance,
  grow,
  overlap,
  type Point,
  towards,
} from '#lib/diagrams/geometry.ts';
import { type Drawing, moved, type Piece, type Wire } from '#lib/diagrams/shapes/model.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { counted } from '#lib/text/phrases.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import { foldPiece, pieceWords } from './pieces.ts';
import { spread } from './spread.ts';

export type Vertex = Ref | string;

export interface Edge extends Pick<Wire, 'label' | 'changed' | 'chosen'> {
  readonly to: Vertex;
}

/** A graph at one step, however the program keeps it. */
export interface Graph {
  readonly name: string;
  readonly vertices: readonly Vertex[];
  /** Those that must not be folded away. */
  readonly marked: readonly Vertex[];
  edgesOf(vertex: Vertex): readonly Edge[];
  pieceOf(vertex: Vertex): Piece;
  /** The neighbours that each vertex has when the graph is at its fullest, if it is small. */
  readonly fullest: ReadonlyMap<Vertex, readonly Vertex[]>;
}

export const MOST_VERTICES = 30;
const FOLDED = 14;
const MARGIN = { x: 22, y: 20 };
const [SHORTEST_EDGE, LONGEST_EDGE] = [58, 96];
const TALLEST = 340;
const BEND = 14;

export function drawGraph(stage: Stage, graph: Graph): Drawing {
  const shown = shownOf(stage, graph);
  const edges = new Map(shown.map((vertex) => [vertex, graph.edgesOf(vertex)]));
  const unplaced = new Map(shown.map((vertex) => [vertex, graph.pieceOf(vertex)]));
  const { pieces, width, height } = place(graph, unplaced, edges, stage.room);
  const drawn = new Map([...edges].map(([vertex, some]) => [vertex, bundled(some)]));
  const wires = shown.flatMap((vertex, index) =>
    drawn.get(vertex)!.flatMap(({ to, ...edge }): Wire[] => {
      const [start, end] = [pieces.get(vertex)!, pieces.get(to)];
      if (!end) return [];
      const back = drawn.get(to)!.find((other) => other.to === vertex && to !== vertex);
      const isMutual = back !== undefined && back.label === edge.label;
      if (isMutual && shown.indexOf(to) < index) return [];
      const offset = back && !isMutual ? BEND : detour(start, end, [...pieces.values()]);
      const way = { ...edge, from: start.key, to: end.key, route: 'straight', offset } as const;
      return [isMutual ? { ...way, heads: 'both', changed: edge.changed || back.changed } : way];
    }),
  );
  const hidden = graph.vertices.length - shown.length;
  const from = graph.vertices.findIndex(
    (vertex, index) => index >= openedAt(stage, graph) && !pieces.has(vertex),
  );
  const fold = { ...foldPiece(graph.name, { from: Math.max(from, 0), count: hidden }), y: height };
  const isUndirected = wires.every(({ heads }) => heads === 'both');
  return {
    shape: `graph of ${graph.vertices.length}`,
    pieces: hidden ? [...pieces.values(), fold] : [...pieces.values()],
    wires: isUndirected ? wires.map((wire) => ({ ...wire, heads: 'none' })) : wires,
    width,
    height: hidden ? height + fold.height : height,
    words: [
      ...shown.map((vertex) => wordsOf(pieces, vertex, edges.get(vertex)!)),
      ...(hidden ? [`${pieceWords(fold)}.`] : []),
    ],
  };
}

/** Edges with the same ends would hide one another, so they share an arrow and its label. */
function bundled(edges: readonly Edge[]): Edge[] {
  return [...new Set(edges.map(({ to }) => to))].map((to) => {
    const same = edges.filter((edge) => edge.to === to);
    if (same.length === 1) return same[0];
    const label = same.flatMap(({ label }) => label ?? []).join(', ') || `×${same.length}`;
    const changed = same.some(({ changed }) => changed);
    return { to, label, changed, chosen: same.some(({ chosen }) => chosen) };
  });
}

const openedAt = ({ sight }: Stage, { name }: Graph): number =>
  sight.view.unfolded.pages.get(name) ?? 0;

/** Of a big graph, the neighbourhood of what matters now. */
function shownOf(stage: Stage, graph: Graph): readonly Vertex[] {
  const { vertices, marked } = graph;
  if (vertices.length <= MOST_VERTICES) return vertices;
  const opened = openedAt(stage, graph);
  const near = new Set(
    opened > 0 && opened < vertices.length ? [vertices[opened], ...marked] : marked,
  );
  for (let next = opened; near.size < FOLDED; next++) {
    near.add(vertices[next % vertices.length]);
    for (const vertex of near)
      if (near.size < FOLDED) graph.edgesOf(vertex).forEach(({ to }) => near.add(to));
  }
  const kept = new Set([...near].slice(0, FOLDED));
  return vertices.filter((vertex) => kept.has(vertex));
}

/** Where it can, it lays out the graph as it will be, so that vertices stay put while it is built. */
function place(
  { fullest, vertices }: Graph,
  pieces: ReadonlyMap<Vertex, Piece>,
  edges: ReadonlyMap<Vertex, readonly Edge[]>,
  room: number,
): { pieces: Map<Vertex, Piece>; width: number; height: number } {
  const both = [...new Set([...fullest.keys(), ...pieces.keys()])];
  const looksAhead = both.length <= MOST_VERTICES && vertices.length === pieces.size;
  const all = looksAhead ? both : [...pieces.keys()];
  const pairs = all.flatMap((vertex, from) => {
    const ends = (looksAhead && fullest.get(vertex)) || edges.get(vertex)!.map(({ to }) => to);
    return ends.map((end) => [from, all.indexOf(end)] as const).filter(([, to]) => to >= 0);
  });
  const points = spread(all.length, pairs);
  const extent = around(points);
  const size = around([{ x: 0, y: 0 }, ...pieces.values()]);
  const fitting = (space: number, length: number): number =>
    Math.max(SHORTEST_EDGE, Math.min(LONGEST_EDGE, space / length));
  const scale = {
    x: Math.min(
      fitting(room - 2 * MARGIN.x - size.width, extent.width) + size.width / 2,
      Math.max(SHORTEST_EDGE, (room - 2 * MARGIN.x - size.width) / extent.width),
    ),
    y: fitting(TALLEST - size.height, extent.height),
  };
  const boxesAt = (stretch: number): Piece[] =>
    points.map(
      ({ x, y }) =>
        ({
          ...size,
          x: (x - extent.x) * scale.x * stretch,
          y: (y - extent.y) * scale.y * stretch,
        }) as Piece,
    );
  const isClear = (stretch: number): boolean =>
    boxesAt(stretch).every(
      (box, index, boxes) => !boxes.slice(0, index).some((other) => overlap(grow(box, 5), other)),
    );
  const boxes = boxesAt([1, 1.15, 1.3, 1.5, 1.75, 2, 2.5].find(isClear) ?? 3);
  const whole = around(boxes);
  const placed = [...pieces].map(([vertex, piece]): [Vertex, Piece] => {
    const { x, y } = centre(boxes[all.indexOf(vertex)]);
    return [
      vertex,
      moved(
        { ...piece, x: Math.round(x - piece.width / 2), y: Math.round(y - piece.height / 2) },
        MARGIN,
      ),
    ];
  });
  return {
    pieces: new Map(placed),
    width: whole.width + 2 * MARGIN.x,
    height: whole.height + 2 * MARGIN.y,
  };
}

/** An edge that would pass through a third vertex bends round it. */
function detour(from: Piece, to: Piece, all: readonly Piece[]): number {
  const [start, end] = [centre(from), centre(to)];
  const length = distance(start, end);
  const way: Point[] = Array.from({ length: length / 8 }, (_, index) =>
    towards(start, end, 8 * index),
  );
  const blocking = all.find((piece) => {
    return (
      piece !== from &&
      piece !== to &&
      way.some((point) => overlap({ ...point, width: 1, height: 1 }, grow(piece, 2)))
    );
  });
  if (!blocking) return 0;
  const { x, y } = centre(blocking);
  const side = (end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x);
  return side > 0 ? -2 * BEND : 2 * BEND;
}

function wordsOf(
  pieces: ReadonlyMap<Vertex, Piece>,
  vertex: Vertex,
  edges: readonly Edge[],
): string {
  const drawn = edges.filter(({ to }) => pieces.has(to));
  const ends = drawn.map(
    ({ to, label }) => `${pieces.get(to)!.spoken}${label ? ` (${label})` : ''}`,
  );
  if (drawn.length < edges.length) ends.push(counted(edges.length - drawn.length, 'other'));
  return `${pieceWords(pieces.get(vertex)!)} leads to ${ends.join(', ') || 'nothing'}.`;
}
