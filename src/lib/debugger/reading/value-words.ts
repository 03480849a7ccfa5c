import { face } from '#lib/cards/notation.ts';
import { shortText } from '#lib/debugger/views/value-text.ts';
import { cardOf, storageOf } from '#lib/table/cards.ts';
import { suited } from '#lib/table/history.ts';
import { findPile } from '#lib/table/piles.ts';
import { remembered } from '#lib/table/remembered.ts';
import { placeOf } from '#lib/table/scene.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import { grouped } from './grouped.ts';
import { type Reading, sceneAt } from './reading.ts';
import { code } from './words.ts';

const FACE_DOWN = 'a face-down card';
const MOST_LISTED = 4;

/** The cards that share their face with another of their class. */
const twins = remembered((recording: Recording) => {
  const faceOf = (card: Ref): string =>
    card.type.name + shortText(recording, card, recording.writes.length);
  const alike = [...grouped(suited(recording).keys(), faceOf).values()];
  return new Set(alike.filter(({ length }) => length > 1).flat());
});

function isHidden({ run, reveals }: Reading, card: Ref, step: number): boolean {
  const scene = reveals ? null : sceneAt(run, step);
  const places = scene ? [...scene.piles, ...scene.flights.map(({ cards }) => cards)] : [];
  return places.some((cards) => cards.some(({ id, faceUp }) => id === card.id && !faceUp));
}

/** A value in a few characters, as it was at a step. */
export function valueAt(reading: Reading, value: Value, step: number): string {
  const { recording, run } = reading;
  const at = Math.min(step, recording.lastStep);
  const time = recording.timeOf(at);
  const card = cardOf(recording, value, time);
  if (!(value instanceof Ref)) return shortText(recording, value, time);
  if (card && isHidden(reading, value, at)) return FACE_DOWN;
  if (card) return twins(recording).has(value) ? `${valueText(value)} ${face(card)}` : face(card);
  // Beside a table, a few cards say more than the number of their array.
  const isShort = value.type.kind === 'array' && recording.heap.size(value, time) <= MOST_LISTED;
  const items = run.exhibit.setup?.table && isShort ? recording.heap.entries(value, time) : [];
  const isSeen = (item: Value): boolean =>
    !!cardOf(recording, item, time) && !isHidden(reading, item as Ref, at);
  if (items.length === 0 || !items.every((item) => isSeen(item.value))) return valueText(value);
  return `${valueText(value)} [${items.map((item) => shortText(recording, item.value, time)).join(', ')}]`;
}

/** As `valueAt`, with the place on the table that a pile has. */
export function placedValueAt(reading: Reading, value: Value, step: number): string {
  const { recording, run } = reading;
  const [layout, time] = [run.exhibit.setup?.table, recording.timeOf(step)];
  const list = layout && storageOf(recording, value, time)?.list;
  const pile = !list
    ? -1
    : layout.piles.findIndex((one) => {
        const found = findPile(recording, one, time);
        return !(found instanceof Ref) && found?.list === list;
      });
  if (pile < 0) return valueAt(reading, value, step);
  return `${valueText(value)} (${placeOf({ layout: layout! }, pile)})`;
}

/** A value within a sentence: code, unless it is already words. */
export function spoken(text: string): string {
  return text.startsWith('a ') ? text : code(text);
}
