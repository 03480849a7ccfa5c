import { around, distance, type Rect, segments, towards } from '#lib/diagrams/geometry.ts';
import { courseOf } from '#lib/diagrams/shapes/draw/course.ts';
import { CAPTION_SIZE, pieceWords } from '#lib/diagrams/shapes/draw/pieces.ts';
import { shelve } from '#lib/diagrams/shapes/draw/shelves.ts';
import { placeTags } from '#lib/diagrams/shapes/draw/tags.ts';
import { type Drawing, moved, type Panel, type Piece } from '#lib/diagrams/shapes/model.ts';
import { monoWidth, sansWidth, shorten } from '#lib/diagrams/text.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import type { Stage } from './stage.ts';

/** What is said above a drawing. */
export interface Heading {
  readonly key: string;
  readonly title: string;
  readonly object: Ref | null;
  /** The variables that refer to it, and the field that holds the shape. */
  readonly names: readonly string[];
  /** Its plain fields, such as a size. */
  readonly facts: readonly Field[];
}

export const TITLE_SIZE = 12.5;
const TITLE_HEIGHT = 22;
const FACT_HEIGHT = 17;
const NARROWEST_FACTS = 280;

/** A drawing under its heading, with its tags placed, at the origin. */
export function panelOf(stage: Stage, heading: Heading, drawing: Drawing): Panel {
  const { key, title, object, names } = heading;
  const spare = stage.room - sansWidth(`${title}  ${drawing.shape}`, TITLE_SIZE);
  const named = shorten(names.join(', '), Math.max(12, Math.min(40, Math.floor(spare / 6.5))));
  const note = [named, drawing.shape].filter(Boolean).join(' · ');
  const head: Piece = {
    ...{ key: `title ${key}`, look: 'title', text: title, details: [note], x: 0, y: 0 },
    ...{ width: sansWidth(`${title}  ${note}`, TITLE_SIZE), height: TITLE_HEIGHT },
    ...{ id: object?.id, name: title, spoken: drawing.shape },
  };
  const unplaced = heading.facts.map((field) => factOf(stage, key, field));
  const places = shelve(unplaced, Math.min(stage.room, Math.max(drawing.width, NARROWEST_FACTS)), {
    x: 6,
    y: 0,
  });
  const facts = unplaced.map((fact, index) =>
    moved({ ...fact, ...places[index] }, { x: 0, y: TITLE_HEIGHT }),
  );
  const top = around([head, ...facts]);
  const body = drawing.pieces.map((piece) => moved(piece, { x: 0, y: top.height + 2 }));
  const tags = placeTags([head, ...facts, ...body], alongWires(drawing, body)).map((tag) => ({
    ...tag,
    key: `tag ${key} ${tag.key}`,
  }));
  const pointers = new Set(
    body
      .flatMap((piece) => piece.pointers ?? [])
      .map(({ spoken, changed }) => spoken + (changed ? ' (just changed)' : '')),
  );
  const said = facts.map((fact) => `${fact.name} is ${pieceWords(fact)}`);
  return {
    ...{ key, name: `${title}: ${drawing.shape}`, x: 0, y: 0 },
    width: Math.max(top.width, drawing.width),
    height: top.height + 2 + drawing.height,
    pieces: [head, ...facts, ...body],
    wires: drawing.wires,
    tags,
    words: [
      `${title}${names.length > 0 ? ` (${names.join(', ')})` : ''}: ${[drawing.shape, ...said].join('; ')}.`,
      ...drawing.words,
      ...(pointers.size > 0 ? [`${[...pointers].join('; ')}.`] : []),
    ],
  };
}

function factOf({ sight }: Stage, panel: string, field: Field): Piece {
  const { label, text, path, name, changed, chosen, target } = sight.slot(field);
  return {
    ...{ key: `fact ${panel} ${path}`, look: 'fact', text, details: [label], x: 0, y: 0 },
    ...{ width: monoWidth(`${label} ${text}`, CAPTION_SIZE) + 6, height: FACT_HEIGHT },
    ...{ id: target ?? undefined, name: path, spoken: name, changed, chosen },
    asks: { cell: field.cell, path },
  };
}

/** Specks along each wire, for tags to keep clear of. */
function alongWires({ wires }: Drawing, pieces: readonly Piece[]): Rect[] {
  const byKey = new Map(pieces.map((piece) => [piece.key, piece]));
  return wires.flatMap((wire) => {
    const { points, label } = courseOf(wire, byKey.get(wire.from)!, byKey.get(wire.to)!);
    const specks = segments(points).flatMap(([start, end]) =>
      Array.from({ length: distance(start, end) / 10 + 1 }, (_, index) =>
        towards(start, end, 10 * index),
      ),
    );
    return [...specks, ...(wire.label ? [label] : [])].map(({ x, y }) => ({
      x: x - 1,
      y: y - 1,
      width: 2,
      height: 2,
    }));
  });
}
