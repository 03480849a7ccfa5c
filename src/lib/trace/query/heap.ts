import {
  elementKey,
  entryKey,
  FIRST_KEYS,
  Key,
  namedKey,
  objectOwner,
  Part,
} from '#lib/trace/format.ts';
import { ABSENT, Ref, type Value, type Values } from './values.ts';
import type { Writes } from './writes.ts';

/** Somewhere a value is kept. An array's slot is a cell too, though its elements move through it. */
export type Cell =
  | { readonly owner: number; readonly key: number }
  | { readonly array: Ref; readonly index: number };

export interface Field {
  readonly name: string;
  readonly value: Value;
  readonly cell: Cell;
}

/** An array's element under its index, a Map's value under its key, or a Set's member twice. */
export interface Entry {
  readonly key: Value;
  readonly value: Value;
  readonly cell: Cell;
}

/** Fields have the keys below the recorder's own. */
const END_OF_FIELDS = namedKey(FIRST_KEYS.length - 1);

/** What objects held at any time. Get the time of a step from `Recording.timeOf`. */
export class Heap {
  /** Two classes of one object may each have a `#field` of one name. */
  readonly #keysByName = new Map<string, number[]>();

  constructor(
    private readonly keys: readonly string[],
    private readonly writes: Writes,
    private readonly values: Values,
  ) {
    for (let index = FIRST_KEYS.length; index < keys.length; index++) {
      const known = this.#keysByName.get(keys[index]) ?? [];
      this.#keysByName.set(keys[index], [...known, namedKey(index)]);
    }
  }

  valueAt(cell: Cell, time: number): Value {
    if ('array' in cell) return this.element(cell.array, cell.index, time);
    return this.values.decode(this.writes.codeOf(this.writes.before(cell.owner, cell.key, time)));
  }

  /** An own field, `#private` ones too. */
  field(object: Ref, name: string, time: number): Value {
    for (const key of this.#keysByName.get(name) ?? []) {
      const value = this.#read(object, key, time);
      if (value !== ABSENT) return value;
    }
    return ABSENT;
  }

  follow(start: Value, path: readonly (string | number)[], time: number): Value {
    return path.reduce<Value>((value, part) => {
      if (!(value instanceof Ref)) return ABSENT;
      const isElement = typeof part === 'number' && value.type.kind === 'array';
      return isElement ? this.element(value, part, time) : this.field(value, `${part}`, time);
    }, start);
  }

  /** In the order in which they were first set. */
  fields(object: Ref, time: number): Field[] {
    const { writes } = this;
    const owner = objectOwner(object.id);
    return [...writes.firstWrites(owner, namedKey(this.keys.length), END_OF_FIELDS)]
      .filter((write) => write < time)
      .sort((a, b) => a - b)
      .map((write) => {
        const cell = { owner, key: writes.keyOf(write) };
        return { name: this.keyName(cell.key), value: this.valueAt(cell, time), cell };
      })
      .filter(({ value }) => value !== ABSENT);
  }

  /** An array's length, or a Map's or Set's size. */
  size(object: Ref, time: number): number {
    if (object.type.kind !== 'array') return this.#number(object, Key.size, time);
    return this.#number(object, Key.end, time) - this.#number(object, Key.start, time);
  }

  element(array: Ref, index: number, time: number): Value {
    if (array.type.kind !== 'array') {
      const [entry] = index < 0 ? [] : this.entries(array, time, index, 1);
      return entry ? entry.value : ABSENT;
    }
    const position = this.#number(array, Key.start, time) + index;
    const isInside = index >= 0 && position < this.#number(array, Key.end, time);
    return isInside ? this.#read(array, elementKey(position), time) : ABSENT;
  }

  /** Up to `count` entries of an array, Map or Set, skipping the first `from`. */
  entries(object: Ref, time: number, from = 0, count = Infinity): Entry[] {
    const wanted = Math.min(count, this.size(object, time) - from);
    if (wanted <= 0) return [];
    if (object.type.kind !== 'array') return this.#members(object, time, from, wanted);
    const first = this.#number(object, Key.start, time) + from;
    return Array.from({ length: wanted }, (_, offset) => ({
      key: from + offset,
      value: this.#read(object, elementKey(first + offset), time),
      cell: { array: object, index: from + offset },
    }));
  }

  #members(object: Ref, time: number, from: number, count: number): Entry[] {
    const owner = objectOwner(object.id);
    const found: Entry[] = [];
    const isMap = object.type.kind === 'map';
    let number = this.#number(object, Key.start, time);
    for (let index = 0; index < from + count; index++) {
      if (index >= from) {
        const key = this.#read(object, entryKey(number, Part.key), time);
        if (key === ABSENT) break;
        const cell = { owner, key: entryKey(number, isMap ? Part.value : Part.key) };
        found.push({ key, value: isMap ? this.valueAt(cell, time) : key, cell });
      }
      number = this.#number(object, entryKey(number, Part.next), time) || number + 1;
    }
    return found;
  }

  /** What iterating the object last gave, if the run was asked to iterate its class. */
  iterated(object: Ref, time: number): Value[] | null {
    const items = this.#read(object, Key.items, time);
    return items instanceof Ref ? this.entries(items, time).map(({ value }) => value) : null;
  }

  /** The text of a Date or RegExp. */
  summary(object: Ref, time: number): string | null {
    const text = this.#read(object, Key.summary, time);
    return typeof text === 'string' ? text : null;
  }

  /** The object that a write changed, or null if it set a variable. */
  objectWritten(write: number): Ref | null {
    const owner = this.writes.ownerOf(write);
    return owner < 0 ? this.values.ref(~owner) : null;
  }

  /** A field's name; empty for a position or the recorder's own bookkeeping. */
  keyName(key: number): string {
    return key < END_OF_FIELDS ? (this.keys[~key] ?? '') : '';
  }

  /** The owner, and the keys whose next or previous write might change what a cell holds. */
  keysDeciding(cell: Cell, time: number): { owner: number; keys: number[] } {
    if (!('array' in cell)) return { owner: cell.owner, keys: [cell.key] };
    const position = this.#number(cell.array, Key.start, time) + cell.index;
    return { owner: objectOwner(cell.array.id), keys: [Key.start, Key.end, elementKey(position)] };
  }

  #read(object: Ref, key: number, time: number): Value {
    const write = this.writes.before(objectOwner(object.id), key, time);
    return this.values.decode(this.writes.codeOf(write));
  }

  #number(object: Ref, key: number, time: number): number {
    const value = this.#read(object, key, time);
    return typeof value === 'number' ? value : 0;
  }
}
