import type { Piece, Pointer } from '#lib/diagrams/shapes/model.ts';
import { labelOf, plainLabel } from '#lib/diagrams/shapes/scene/labels.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { type Adjacency, vertexKey } from '#lib/diagrams/shapes/survey/adjacency.ts';
import { sampleTimes } from '#lib/diagrams/shapes/survey/directions.ts';
import { entriesOf, sizeOf } from '#lib/diagrams/shapes/survey/family.ts';
import type { Entry } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref, type Value } from '#lib/trace/query/values.ts';
import { type Graph, MOST_VERTICES, type Vertex } from './graph.ts';
import { nodePiece, sizeFor } from './pieces.ts';

interface Neighbour {
  readonly value: Value;
  readonly weight?: Value;
  readonly entry: Entry;
}

/** A graph that is kept as the neighbours of each key: an adjacency map, or an adjacency list. */
export function graphOfKeys(stage: Stage, holder: Ref, adjacency: Adjacency): Graph {
  const { sight } = stage;
  const { recording, time, timeBefore } = sight;
  const filed = (at: number): Map<Vertex, Entry> =>
    new Map(entriesOf(recording, holder, at).map((entry) => [vertexKey(entry.key), entry]));
  const lists = filed(time);
  const neighbours = (list: Value, at: number): Neighbour[] =>
    neighboursIn(recording, list, at, lists, adjacency);
  const keysIn = (list: Value, at: number): Vertex[] =>
    neighbours(list, at).map(({ value }) => vertexKey(value));

  const values = new Map([...lists].map(([vertex, { key }]) => [vertex, key]));
  const isSmall = lists.size <= MOST_VERTICES;
  for (const { value: list } of isSmall ? lists.values() : []) {
    if (list instanceof Ref) stage.drawn.add(list);
    // A neighbour says better than a dictionary's key whether a vertex is a number.
    for (const { value } of neighbours(list, time)) values.set(vertexKey(value), value);
  }
  const pointers = pointersOn(stage, holder, values);
  const used = [...sight.usedKeys(holder)].filter((key) => values.has(key));

  const sizes = sampleTimes(recording).map((at) => ({ at, size: sizeOf(recording, holder, at) }));
  const { at, size } = sizes.reduce((most, one) => (one.size >= most.size ? one : most));
  const fullest = new Map<Vertex, Vertex[]>();
  for (const [vertex, { value }] of size <= MOST_VERTICES ? filed(at) : [])
    fullest.set(vertex, keysIn(value, at));
  for (const end of [...fullest.values()].flat()) if (!fullest.has(end)) fullest.set(end, []);

  return {
    name: `graph ${holder.id}`,
    vertices: [...values.keys()],
    marked: [...used, ...pointers.keys()],
    fullest,
    edgesOf(vertex) {
      const list = lists.get(vertex)?.value;
      const old = new Set(keysIn(list, timeBefore));
      return neighbours(list, time).flatMap(({ value, weight, entry }) => {
        const to = vertexKey(value);
        const label = weight === undefined ? undefined : plainLabel(sight, weight).text;
        return values.has(to)
          ? [{ to, label, changed: !old.has(to), chosen: sight.isChosen(entry.cell) }]
          : [];
      });
    },
    pieceOf(vertex): Piece {
      const entry = lists.get(vertex);
      const marks = {
        used: used.includes(vertex),
        changed: entry && sight.slot({ ...entry, name: '' }).changed,
      };
      if (vertex instanceof Ref)
        return { ...nodePiece(stage, vertex), key: `vertex ${holder.id} #${vertex.id}`, ...marks };
      const label = labelOf(
        sight,
        /^\d+$/.test(vertex) && holder.type.kind === 'object' ? Number(vertex) : values.get(vertex),
      );
      return {
        ...{ x: 0, y: 0, ...sizeFor(label), ...marks, key: `vertex ${holder.id} ${vertex}` },
        ...{ look: 'node', text: label.text, name: 'Vertex', spoken: label.spoken },
        asks: entry && { cell: entry.cell, path: `[${label.text}]` },
        pointers: pointers.get(vertex),
      };
    },
  };
}

function neighboursIn(
  recording: Recording,
  list: Value,
  time: number,
  vertices: ReadonlyMap<Vertex, unknown>,
  { part }: Adjacency,
): Neighbour[] {
  if (!(list instanceof Ref)) return [];
  const isKeyed = list.type.kind === 'map' || list.type.kind === 'object';
  return entriesOf(recording, list, time).map((entry) => {
    const { key, value } = entry;
    if (isKeyed) return { value: key, weight: value === true ? undefined : value, entry };
    if (!(value instanceof Ref) || vertices.has(value) || part === null) return { value, entry };
    const parts = entriesOf(recording, value, time).map((one) => one.value);
    return {
      value: parts[part],
      weight: parts.findLast((one, index) => index !== part && !(one instanceof Ref)),
      entry,
    };
  });
}

/** A string that equals a vertex names it. A number may be anything, unless it indexes something. */
function pointersOn(
  { sight, markers }: Stage,
  holder: Ref,
  values: ReadonlyMap<Vertex, Value>,
): Map<Vertex, Pointer[]> {
  const isSameSize = (other: Ref): boolean =>
    other === holder ||
    other.type.kind !== 'array' ||
    sizeOf(sight.recording, other, sight.time) === values.size;
  const ofVertices = new Set(
    [...markers].flatMap(([on, some]) =>
      isSameSize(on) ? some.map(({ pointer }) => pointer.name) : [],
    ),
  );
  const pointers = new Map<Vertex, Pointer[]>();
  for (const field of sight.calls[0].variables) {
    const { name, value } = field;
    const isVertex =
      typeof value === 'string' || (typeof value === 'number' && ofVertices.has(name));
    if (!isVertex || !values.has(vertexKey(value))) continue;
    const { changed, chosen, name: text } = sight.slot(field);
    const pointer = { name, spoken: `${name} is ${text}`, quiet: false, changed, chosen };
    pointers.set(vertexKey(value), [...(pointers.get(vertexKey(value)) ?? []), pointer]);
  }
  return pointers;
}
