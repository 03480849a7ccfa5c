import dagre from '@dagrejs/dagre';
import { around, cross, grow, segments, type Point, type Rect } from '#lib/diagrams/geometry.ts';
import { monoWidth } from '#lib/diagrams/text.ts';
import { attach, loop } from './attach.ts';
import { bare, boxOf, outsideBox, type UnplacedBox } from './box.ts';
import type { ClassInfo, Relation } from './model.ts';
import { select, type ClassOptions } from './select.ts';
import { MEMBER_SIZE, ROW_HEIGHT, type ClassLayout, type RelationLine } from './shapes.ts';
import { describeClasses } from './describe-classes.ts';

export type { ClassLayout, ClassOptions };

type Drawing = Omit<ClassLayout, 'words'>;
type Edge = Relation & { readonly from: string };

interface Style {
  readonly rankdir: 'TB' | 'BT' | 'LR';
  /** The kinds of relation that point against that direction. */
  readonly against: readonly Relation['kind'][];
}

// In order of preference: readers expect a superclass above its subclasses.
const STYLES: readonly Style[] = [
  { rankdir: 'TB', against: ['extends', 'implements'] },
  { rankdir: 'BT', against: [] },
  { rankdir: 'LR', against: [] },
];

const COMFORTABLE = { width: 720, height: 520 };

/** Lays out the chosen classes in several directions, and keeps the clearest. */
export function layOutClasses(all: readonly ClassInfo[], options: ClassOptions = {}): ClassLayout {
  const classes = select(all, options);
  const edges = classes.flatMap((info) =>
    withOneLoop(
      info.relations
        .filter((relation) => !isSiblingField(info, relation, classes))
        .map((relation) => ({ ...relation, from: info.id, role: bare(relation.role ?? '') })),
    ),
  );
  const outside = new Set(edges.map(({ to }) => to));
  for (const { id } of classes) outside.delete(id);
  const boxes = [...classes.map(boxOf), ...[...outside].map(outsideBox)];
  const drawings = STYLES.map((style) => draw(boxes, edges, style));
  const costs = drawings.map((drawing, index) => costOf(drawing) + index / 10);
  return { ...drawings[costs.indexOf(Math.min(...costs))], words: describeClasses(classes) };
}

/** Loops on one box would run through each other's labels, so those that are alike share one. */
function withOneLoop(edges: readonly Edge[]): Edge[] {
  return edges.flatMap((edge) => {
    const isAlike = ({ kind, to, multiplicity }: Edge): boolean =>
      to === edge.from && kind === edge.kind && multiplicity === edge.multiplicity;
    if (!isAlike(edge)) return edge;
    const loops = edges.filter(isAlike);
    return edge === loops[0] ? { ...edge, role: loops.map(({ role }) => role).join(', ') } : [];
  });
}

/** A line between two subclasses would pull one out of their row, and the field says as much. */
function isSiblingField(
  info: ClassInfo,
  { kind, to, role }: Relation,
  all: readonly ClassInfo[],
): boolean {
  const parentOf = (one?: ClassInfo): string | undefined =>
    one?.relations.find((relation) => relation.kind === 'extends')?.to;
  const parent = parentOf(info);
  if (kind !== 'has' || !parent || to === info.id) return false;
  return (
    parent === parentOf(all.find(({ id }) => id === to)) &&
    info.members.some(({ name }) => name === role)
  );
}

function draw(unplaced: readonly UnplacedBox[], edges: readonly Edge[], style: Style): Drawing {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: style.rankdir, nodesep: 18, edgesep: 16, ranksep: 60 });
  for (const { id, width, height } of unplaced) graph.setNode(id, { width, height });
  const keys = edges.map(({ kind, from, to }, index) => {
    const [v, w] = style.against.includes(kind) ? [to, from] : [from, to];
    return { v, w, name: `${index}` };
  });
  edges.forEach(({ role, multiplicity }, index) => {
    const size = { width: monoWidth(`${role} ${multiplicity}`, MEMBER_SIZE), height: ROW_HEIGHT };
    graph.setEdge(keys[index], role ? { ...size, labelpos: 'c' } : {});
  });
  if (unplaced.length > 0) dagre.layout(graph);
  const boxes = unplaced.map((box) => ({ ...box, ...fromCentre(graph.node(box.id)) }));
  const ways = keys.map((key) => ({ ...key, points: graph.edge(key).points.map(rounded) }));
  const attached = attach(ways, boxes, style.rankdir === 'LR' ? 'x' : 'y');
  const lines = edges.map(({ kind, from, to, role, multiplicity = '' }, index): RelationLine => {
    const [placed, points] = [graph.edge(keys[index]), attached[index]];
    const label = role ? { ...fromCentre(placed), role, multiplicity } : null;
    if (from === to && label)
      return { kind, label, points: loop(fromCentre(graph.node(to)), label) };
    return { kind, label, points: style.against.includes(kind) ? points.reverse() : points };
  });
  const parts = lines.flatMap(({ points, label }) => (label ? [...points, label] : points));
  return { boxes, lines, bounds: grow(around([...boxes, ...parts]), 10) };
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

function fromCentre({ x, y, width, height }: Rect): Rect {
  return { ...rounded({ x: x - width / 2, y: y - height / 2 }), width, height };
}

function costOf({ bounds, lines }: Drawing): number {
  const runs = lines.flatMap(({ points }) => segments(points));
  const crossings = runs.flatMap((a) => runs.filter((b) => cross(...a, ...b))).length / 2;
  const tooWide = Math.max(1, bounds.width / COMFORTABLE.width);
  return crossings / 4 + 2 * tooWide + Math.max(1, bounds.height / COMFORTABLE.height);
}
