import type { Piece } from '#lib/diagrams/shapes/model.ts';
import { labelOf } from '#lib/diagrams/shapes/scene/labels.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { entriesOf, linksOf, MOST_NODES, sizeOf } from '#lib/diagrams/shapes/survey/family.ts';
import { isCollection, isVacant } from '#lib/diagrams/shapes/survey/past.ts';
import type { Entry } from '#lib/trace/query/heap.ts';
import { Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import { markedPlaces } from './marked-places.ts';
import { foldPiece, nodePiece, runsOf, sizeFor, slotPiece } from './pieces.ts';

/** What one bucket holds: an array, a Map, a linked list, or with open addressing one entry. */
export interface Chain {
  readonly length: number;
  /** Says so if the links go round. */
  readonly note: string;
  draw(): Piece[];
}

const LONGEST = 6;

export function chainIn(stage: Stage, table: Ref, name: string, bucket: Entry): Chain {
  const { recording, time, survey } = stage.sight;
  const { key, value } = bucket;
  const list = `bucket ${table.id} ${valueText(key)}`;
  const folded = (length: number, marked: number[], read: (index: number) => Piece): Piece[] =>
    runsOf(stage, list, length, LONGEST, marked).flatMap((run) =>
      run.shown
        ? Array.from({ length: run.count }, (_, at) => read(run.from + at))
        : [foldPiece(list, run)],
    );
  if (isVacant(value)) return { length: 0, note: '', draw: () => [] };
  if (value instanceof Ref) stage.drawn.add(value);

  if (value instanceof Ref && isCollection(value) && !survey.isEntry(table, value)) {
    const length = sizeOf(recording, value, time);
    const read = (index: number): Piece => {
      const [entry] = entriesOf(recording, value, time, index, 1);
      const slot = slotPiece(stage, value, `${name}[${valueText(key)}]`, entry);
      if (value.type.kind !== 'map') return { ...slot, key: `${list} ${slot.id ?? slot.key}` };
      const label = { ...labelOf(stage.sight, entry.key), details: [slot.text] };
      return {
        ...slot,
        ...sizeFor(label),
        key: `${list} ${slot.key}`,
        text: label.text,
        details: label.details,
        spoken: `${label.spoken} (${slot.spoken})`,
      };
    };
    return { length, note: '', draw: () => folded(length, markedPlaces(stage, value), read) };
  }

  const head = survey.headOf(value);
  const first: Value = head === undefined ? value : recording.heap.field(value as Ref, head, time);
  const family = survey.familyOf(first);
  if (head === undefined && !family) {
    const draw = (): Piece[] => [
      { ...slotPiece(stage, table, name, bucket), key: `${list} entry` },
    ];
    return { length: 1, note: '', draw };
  }
  const seen = new Set<Ref>();
  let next = family ? (first as Ref) : undefined;
  while (next && !seen.has(next) && seen.size < MOST_NODES) {
    seen.add(next);
    stage.drawn.add(next);
    next = linksOf(recording, family!, next, time)[0]?.to;
  }
  const nodes = [...seen];
  const marked = (): number[] =>
    nodes.flatMap((node, index) => (index > 0 && stage.walk.holders.has(node) ? [index] : []));
  const read = (index: number): Piece => ({
    ...nodePiece(stage, nodes[index]),
    key: `${list} ${nodes[index].id}`,
  });
  return {
    length: nodes.length,
    note: next && seen.has(next) ? `back to ${labelOf(stage.sight, next).text}` : '',
    draw: () => folded(nodes.length, marked(), read),
  };
}
