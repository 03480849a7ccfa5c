import { ACE, KING, SUITS } from '#lib/cards/card.ts';
import type { CardLike } from '#lib/cards/notation.ts';
import { Key, NONE, objectOwner } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, Ref, type Value } from '#lib/trace/query/values.ts';

/** Of a longer pile only this many cards are read. */
export const MOST_READ = 1000;

/** The array or Set in which a pile keeps its cards. */
export interface Storage {
  readonly list: Ref;
  /** Known only for a pile that the run iterated. */
  readonly top?: 'first' | 'last';
}

/** An own field, public or `#private`. */
export function property({ heap }: Recording, object: Ref, name: string, time: number): Value {
  const value = heap.field(object, name, time);
  return value === ABSENT ? heap.field(object, `#${name}`, time) : value;
}

/** Any object with a valid rank and suit is a card. */
export function cardOf(recording: Recording, value: Value, time: number): CardLike | null {
  if (!(value instanceof Ref) || value.type.kind !== 'object') return null;
  const rank = property(recording, value, 'rank', time);
  if (typeof rank !== 'number' || !Number.isInteger(rank) || rank < ACE || rank > KING) return null;
  const named = property(recording, value, 'suit', time);
  const suit = SUITS.find((known) => known === named);
  return suit ? { rank, suit } : null;
}

function isList(value: Value): value is Ref {
  return value instanceof Ref && (value.type.kind === 'array' || value.type.kind === 'set');
}

/** Whether the first thing that a list holds in the run is a card, even if it is empty now. */
function isForCards(recording: Recording, list: Ref): boolean {
  const { writes, values } = recording;
  let tries = 8;
  for (const write of writes.firstWrites(objectOwner(list.id), 0)) {
    if (cardOf(recording, values.decode(writes.codeOf(write)), writes.length)) return true;
    if (--tries === 0) break;
  }
  return false;
}

/**
 * Iteration gives the top first, but only between calls. So a pile that is nothing but an array
 * is read directly, and iteration only tells which end is its top.
 */
function iteratedStorage(recording: Recording, pile: Ref, time: number): Storage | null {
  const { heap, writes, values } = recording;
  const write = writes.before(objectOwner(pile.id), Key.items, time);
  const items = write === NONE ? null : values.decode(writes.codeOf(write));
  if (!isList(items)) return null;
  const [only, another] = heap.fields(pile, time);
  const size = heap.size(items, time);
  if (!another && size > 1 && isList(only?.value) && heap.size(only.value, write) === size) {
    const [list, first] = [only.value, heap.element(items, 0, time)];
    if (heap.element(list, 0, write) === first) return { list, top: 'first' };
    if (heap.element(list, size - 1, write) === first) return { list, top: 'last' };
  }
  return { list: items, top: 'first' };
}

/** Where a value keeps its cards, if it is a list, holds one, or was iterated. */
export function storageOf(recording: Recording, value: Value, time: number): Storage | null {
  if (isList(value)) return { list: value };
  if (!(value instanceof Ref) || value.type.kind !== 'object') return null;
  const iterated = iteratedStorage(recording, value, time);
  if (iterated) return iterated;
  const lists = recording.heap
    .fields(value, time)
    .map((field) => field.value)
    .filter(isList);
  const list = lists.length > 1 ? lists.find((one) => isForCards(recording, one)) : lists[0];
  return list ? { list } : null;
}
