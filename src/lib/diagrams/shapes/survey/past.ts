import { Key, NONE, objectOwner, Part } from '#lib/trace/format.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { ABSENT, ACCESSOR, isCallable, Ref, type Value } from '#lib/trace/query/values.ts';

/** What an object held at any time in the run. Of a very long history, it has the start. */
export interface Past {
  /** In the order in which they were first set. Methods are left out. */
  readonly fields: ReadonlyMap<string, readonly Value[]>;
  /** The elements of an array, the members of a Set, the values of a Map. */
  readonly items: readonly Value[];
  /** The keys of a Map. */
  readonly keys: readonly Value[];
  /** An array's lengths. */
  readonly lengths: readonly Value[];
}

export type PastOf = (object: Ref) => Past;

const MOST_CELLS = 2048;
const MOST_WRITES_A_CELL = 12;
const PARTS = Object.keys(Part).length;

export const isVacant = (value: Value): boolean =>
  value === null || value === undefined || value === ABSENT;
export const isObject = (value: Value): value is Ref =>
  value instanceof Ref && value.type.kind === 'object';
export const isLiteral = (value: Value): boolean => isObject(value) && value.type.name === 'Object';
export const isCollection = (value: Value): boolean =>
  value instanceof Ref && ['array', 'map', 'set'].includes(value.type.kind);
export const isData = (value: Value): boolean => value !== ACCESSOR && !isCallable(value);

/** The first values that a cell held. */
export function historyOf({ writes, values }: Recording, owner: number, key: number): Value[] {
  const held: Value[] = [];
  for (
    let write = writes.from(owner, key, 0);
    write !== NONE && held.length < MOST_WRITES_A_CELL;
  ) {
    held.push(values.decode(writes.codeOf(write)));
    write = writes.from(owner, key, write + 1);
  }
  return held;
}

export const pastIn = remembered((recording: Recording): PastOf => {
  const { writes, heap } = recording;
  return remembered((object: Ref): Past => {
    const owner = objectOwner(object.id);
    const fields: [number, string, Value[]][] = [];
    const [items, keys, lengths]: Value[][] = [[], [], []];
    let cells = 0;
    for (const first of writes.firstWrites(owner, -Infinity)) {
      if (cells++ === MOST_CELLS) break;
      const key = writes.keyOf(first);
      const held = historyOf(recording, owner, key);
      const name = heap.keyName(key);
      if (name && held.every(isData)) fields.push([first, name, held]);
      else if (key === Key.end) lengths.push(...held);
      else if (key < 0) continue;
      else if (object.type.kind === 'array' || key % PARTS === Part.value) items.push(...held);
      else if (key % PARTS === Part.key) (object.type.kind === 'map' ? keys : items).push(...held);
    }
    fields.sort(([a], [b]) => a - b);
    return { fields: new Map(fields.map(([, name, held]) => [name, held])), items, keys, lengths };
  });
});

/** All that a collection held, or an object that serves as a dictionary. */
export function contentsOf(past: PastOf, holder: Ref): Value[] {
  const { fields, items } = past(holder);
  const all = isCollection(holder) ? items : [...fields.values()].flat();
  return all.filter((value) => !isVacant(value));
}
