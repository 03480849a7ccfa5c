import type { Size } from '#lib/diagrams/geometry.ts';
import { choose, type Run } from '#lib/diagrams/objects/window.ts';
import type { Piece, Pointer } from '#lib/diagrams/shapes/model.ts';
import { type Label, labelOf } from '#lib/diagrams/shapes/scene/labels.ts';
import { pointersTo, type Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { vertexKey } from '#lib/diagrams/shapes/survey/adjacency.ts';
import { grouped, monoWidth, sansWidth } from '#lib/diagrams/text.ts';
import type { Entry } from '#lib/trace/query/heap.ts';
import { Ref, valueText } from '#lib/trace/query/values.ts';

export const TEXT_SIZE = 13;
export const DETAIL_SIZE = 10;
export const CAPTION_SIZE = 11;
export const HEIGHT = 28;
export const DETAIL_HEIGHT = 11;
export const CAPTION_HEIGHT = 16;
export const NARROWEST = 30;
const ORIGIN = { x: 0, y: 0 };

export const nodeKey = ({ id }: Ref): string => `node ${id}`;

export function sizeFor({ text, details }: Label): Size {
  const widths = details.map((detail) => sansWidth(detail, DETAIL_SIZE) - 4);
  const width = Math.max(NARROWEST, ...[monoWidth(text, TEXT_SIZE), ...widths].map((w) => w + 12));
  return { width, height: HEIGHT + details.length * DETAIL_HEIGHT };
}

/** An object as a node, with the variables that refer to it. */
export function nodePiece(stage: Stage, node: Ref, cutOff = false): Piece {
  const { sight } = stage;
  const label = labelOf(sight, node);
  const { text, details, colour, fields } = label;
  const slots = fields.map((field) => sight.slot(field));
  const isChosen = sight.recording.heap
    .fields(node, sight.time)
    .some(({ cell }) => sight.isChosen(cell));
  for (const value of [node, ...fields.map((field) => field.value)]) {
    if (value === node || sight.survey.isRecord(value)) stage.drawn.add(value as Ref);
  }
  return {
    ...{ ...ORIGIN, ...sizeFor(label), key: nodeKey(node), look: 'node', text, details, colour },
    id: node.id,
    number: node.number,
    name: valueText(node),
    spoken: label.spoken,
    asks: fields[0] && { cell: fields[0].cell, path: fields[0].name },
    pointers: pointersTo(stage, node, label.spoken),
    changed: slots.some(({ changed }) => changed),
    used: sight.usedKeys(node).size > 0,
    chosen: isChosen,
    cutOff,
  };
}

/** An entry of a collection. `name` is the collection's: `ways[2]`. */
export function slotPiece(stage: Stage, holder: Ref, name: string, entry: Entry): Piece {
  const { sight } = stage;
  const { recording, time, timeBefore } = sight;
  const { key, value, cell } = entry;
  const label = labelOf(sight, value);
  const { text, details, colour } = label;
  const path = holder.type.kind === 'set' ? `${name} member` : `${name}[${valueText(key)}]`;
  // After `shift` every slot holds something else, but only what was written is news.
  const { owner, keys } = recording.heap.keysDeciding(cell, time);
  const isWritten = recording.writes.before(owner, keys.at(-1)!, time) >= timeBefore;
  const isNode = sight.survey.familyOf(value) !== undefined;
  if (value instanceof Ref && !isNode) stage.drawn.add(value);
  return {
    ...{ ...ORIGIN, ...sizeFor(label), look: 'slot', text, details, colour },
    key: `slot ${owner} ${keys.at(-1)}`,
    id: value instanceof Ref ? value.id : undefined,
    name: path,
    spoken: label.spoken,
    asks: { cell, path },
    pointers: value instanceof Ref && !isNode ? pointersTo(stage, value, label.spoken) : [],
    changed: isWritten || label.fields.some((field) => sight.slot(field).changed),
    used: sight.usedKeys(holder).has(vertexKey(key)),
    chosen: sight.isChosen(cell),
  };
}

export function foldPiece(list: string, { from, count }: Pick<Run, 'from' | 'count'>): Piece {
  const text = `+${grouped(count)}`;
  return {
    ...{
      ...ORIGIN,
      width: Math.max(NARROWEST, sansWidth(text, CAPTION_SIZE) + 10),
      height: HEIGHT,
    },
    ...{ key: `fold ${list} ${from}`, look: 'fold', text },
    name: `Show ${grouped(count)} more`,
    opens: { list, first: from },
  };
}

export function captionPiece(key: string, text: string, pointers?: readonly Pointer[]): Piece {
  const size = { width: sansWidth(text, CAPTION_SIZE), height: CAPTION_HEIGHT };
  return { ...ORIGIN, ...size, key, look: 'caption', text, pointers };
}

/** Folds a list around the places that matter now, then the part that was opened, then its ends. */
export function runsOf(
  { sight }: Stage,
  list: string,
  total: number,
  room: number,
  marked: readonly number[],
  preferred: readonly number[] = [],
): Run[] {
  const opened = sight.view.unfolded.pages.get(list);
  const page = opened === undefined ? [] : Array.from({ length: room }, (_, at) => opened + at);
  const near = marked.flatMap((index) => [index - 1, index + 1]);
  const ends = [0, total - 1];
  return choose(total, room, [
    ...page.slice(0, 3),
    ...marked,
    ...ends,
    ...page,
    ...preferred,
    ...near,
    1,
    total - 2,
  ]);
}

/** A piece in the text twin: what it holds, and what marks it. */
export function pieceWords({ look, text, spoken, changed, used, chosen }: Piece): string {
  if (look === 'fold') return `${text.slice(1)} more`;
  const marks = [
    changed && 'just changed',
    used && 'used by this line',
    chosen && 'used by the chosen part of the line',
  ];
  return [spoken ?? text, ...marks.filter(Boolean).map((mark) => `(${mark})`)].join(' ');
}
