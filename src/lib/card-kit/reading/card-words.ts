import { face, faces } from '#lib/cards/notation.ts';
import { gameIn, sceneAt } from '#lib/card-kit/scenes.ts';
import { grouped } from '#lib/debugger/reading/grouped.ts';
import type { Reading } from '#lib/debugger/reading/reading.ts';
import type { Run } from '#lib/debugger/state/run.ts';
import { cardOf, storageOf } from '#lib/table/cards.ts';
import { suited } from '#lib/table/history.ts';
import { findPile } from '#lib/table/piles.ts';
import { placeOf } from '#lib/table/scene.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { Ref, type Value, valueText } from '#lib/trace/query/values.ts';

const MOST_LISTED = 4;

/** The cards that share their face with another of their class. */
const twins = remembered((recording: Recording) => {
  const faceOf = (object: Ref): string => {
    const card = cardOf(recording, object, recording.writes.length);
    return object.type.name + (card ? face(card) : object.id);
  };
  const alike = [...grouped(suited(recording).keys(), faceOf).values()];
  return new Set(alike.filter(({ length }) => length > 1).flat());
});

function isHidden({ run, reveals }: Reading, card: Ref, step: number): boolean {
  const scene = reveals ? null : sceneAt(run, step);
  const places = scene ? [...scene.piles, ...scene.flights.map(({ cards }) => cards)] : [];
  return places.some((cards) => cards.some(({ id, faceUp }) => id === card.id && !faceUp));
}

/** A card, or a few in an array, as far as the table lets them be seen. */
export function wordsFor(reading: Reading, object: Ref, step: number): string | null {
  const { recording, run } = reading;
  const time = recording.timeOf(step);
  const card = cardOf(recording, object, time);
  if (card && isHidden(reading, object, step)) return 'a face-down card';
  if (card) return twins(recording).has(object) ? `${valueText(object)} ${face(card)}` : null;
  // Beside a table, a few cards say more than the number of their array.
  const isShort = object.type.kind === 'array' && recording.heap.size(object, time) <= MOST_LISTED;
  const items = run.exhibit.setup?.table && isShort ? recording.heap.entries(object, time) : [];
  const seen = items.flatMap(({ value }) => {
    const item = cardOf(recording, value, time);
    return item && !isHidden(reading, value as Ref, step) ? item : [];
  });
  if (seen.length === 0 || seen.length < items.length) return null;
  return `${valueText(object)} [${faces(seen).replaceAll(' ', ', ')}]`;
}

/** The pile of the table that a value is, in words. */
export function pileOf({ exhibit, recording }: Run, value: Value, step: number): string | null {
  const [layout, time] = [gameIn(exhibit.setup).table!, recording.timeOf(step)];
  const list = storageOf(recording, value, time)?.list;
  if (!list) return null;
  const pile = layout.piles.findIndex((one) => {
    const found = findPile(recording, one, time);
    return !(found instanceof Ref) && found?.list === list;
  });
  return pile < 0 ? null : placeOf({ layout }, pile);
}
