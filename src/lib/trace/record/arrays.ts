import { Code, elementKey, Key } from '#lib/trace/format.ts';
import { Column } from './column.ts';
import type { Objects } from './objects.ts';
import {
  getOwnPropertyDescriptor,
  isArray,
  isSame,
  type List,
  list,
  max,
  min,
  ownKeys,
} from './originals.ts';
import { typedLength } from './types.ts';

/** Elements from here on are kept as named fields. */
const MOST_POSITIONS = 2 ** 28;
/** After this many holes in a row, an array is read by its keys instead. */
const MOST_HOLES = 256;
/** Only an array this short is checked for fields beside its elements when it is first read. */
const SHORT = 64;

const HOLE = Symbol('hole');
const ACCESSOR = Symbol('accessor');
const { hasOwn } = Object;

const isIndex = (key: unknown): key is number =>
  typeof key === 'number' && key >>> 0 === key && key < MOST_POSITIONS;

export function lengthOf(array: unknown[]): number {
  return isArray(array) ? array.length : typedLength(array);
}

/** Notes changes to arrays. An element keeps its position when those before it are shifted off. */
export class Arrays {
  /** Set once any array element may be an accessor; until then elements are read directly. */
  careful = false;
  // By object id: the position of element 0, the length last noted, the end of what was written.
  readonly #start = new Column();
  readonly #length = new Column();
  readonly #written = new Column();

  constructor(private readonly objects: Objects) {}

  read(id: number, array: unknown[]): void {
    this.#start.reach(id);
    this.#length.reach(id);
    this.#written.reach(id);
    const length = lengthOf(array);
    const dense = min(length, MOST_POSITIONS);
    if (dense > MOST_HOLES && hasOwn(array, dense >> 1)) this.objects.log.reserve(dense);
    this.#erase(id, 0);
    let index = 0;
    for (let holes = 0; index < dense && holes < MOST_HOLES; index++) {
      const value = this.#element(array, index);
      holes = value === HOLE ? holes + 1 : 0;
      if (value !== HOLE) this.#writeElement(id, index, value);
    }
    this.#setLength(id, length);
    if (index < length || length < SHORT) this.#readByKeys(array, index);
  }

  #readByKeys(array: unknown[], alreadyRead: number): void {
    const keys = ownKeys(array);
    for (let n = 0; n < keys.length; n++) {
      const key = keys[n];
      const isRead = typeof key === 'string' && (key === 'length' || +key < alreadyRead);
      if (!isRead) this.objects.note(array, key);
    }
  }

  /** Returns false if the key is neither an index nor the length. */
  note(id: number, array: unknown[], key: unknown): boolean {
    const index = typeof key === 'string' && `${+key}` === key ? +key : key;
    const length = lengthOf(array);
    const known = this.#length.data[id] >>> 0;
    if (length !== known) {
      if (length > known) this.#erase(id, known);
      this.#setLength(id, length);
    }
    if (!isIndex(index)) return key === 'length';
    if (index < length) this.#writeElement(id, index, this.#element(array, index));
    return true;
  }

  /** After `count` elements came at the front (or went, if negative) and the rest came or went at the end. */
  noteEnds(id: number, array: unknown[], count: number): void {
    const known = (this.#length.data[id] >>> 0) + count;
    if (count !== 0) {
      this.#start.data[id] -= count;
      this.#length.data[id] = known;
      this.objects.write(id, Key.start, this.objects.encode(this.#start.data[id]));
    }
    const { length } = array;
    for (let index = 0; index < count; index++) this.#copyElement(id, array, index);
    for (let index = known; index < length; index++) this.#copyElement(id, array, index);
    if (length !== known) this.#setLength(id, length);
  }

  /** A copy to compare with later, or null for an array too sparse to walk. */
  copy(array: unknown[]): List<unknown> | null {
    const items = list<unknown>();
    const length = lengthOf(array);
    for (let index = 0, holes = 0; index < length; index++) {
      items[index] = this.#element(array, index);
      holes = items[index] === HOLE ? holes + 1 : 0;
      if (holes === MOST_HOLES) return null;
    }
    return items;
  }

  noteDifferences(id: number, array: unknown[], before: List<unknown> | null): void {
    if (!before) return this.read(id, array);
    const length = lengthOf(array);
    for (let index = 0; index < length; index++) {
      const value = this.#element(array, index);
      const isNew = index >= before.length || !isSame(value, before[index]);
      if (isNew) this.#writeElement(id, index, value);
    }
    if (length !== before.length) this.#setLength(id, length);
  }

  #element(array: unknown[], index: number): unknown {
    if (!hasOwn(array, index)) return HOLE;
    if (!this.careful) return array[index];
    const property = getOwnPropertyDescriptor(array, index)!;
    return property.writable === undefined ? ACCESSOR : property.value;
  }

  #copyElement(id: number, array: unknown[], index: number): void {
    if (index < MOST_POSITIONS) this.#writeElement(id, index, this.#element(array, index));
  }

  #writeElement(id: number, index: number, value: unknown): void {
    let code = Code.absent;
    if (value !== HOLE) code = value === ACCESSOR ? Code.accessor : this.objects.encode(value);
    const position = this.#start.data[id] + index;
    this.#written.data[id] = max(this.#written.data[id], position + 1);
    this.objects.write(id, elementKey(position), code);
  }

  /** Makes holes of whatever was once written from this index on. */
  #erase(id: number, from: number): void {
    const first = this.#start.data[id] + from;
    const end = this.#written.data[id];
    for (let position = first; position < end; position++) {
      this.objects.write(id, elementKey(position), Code.absent);
    }
    this.#written.data[id] = min(first, end);
  }

  #setLength(id: number, length: number): void {
    this.#length.data[id] = length;
    this.objects.write(id, Key.end, this.objects.encode(this.#start.data[id] + length));
  }
}
