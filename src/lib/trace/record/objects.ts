import {
  Code,
  Key,
  NONE,
  type ObjectKind,
  type ObjectType,
  objectOwner,
  Tag,
} from '#lib/trace/format.ts';
import { Arrays } from './arrays.ts';
import { Collections } from './collections.ts';
import { Column } from './column.ts';
import { Constants } from './constants.ts';
import { idOf, proxyTargets, stamp } from './identity.ts';
import type { Log } from './log.ts';
import {
  getOwnPropertyDescriptor,
  isObject,
  list,
  original,
  ownKeys,
  SafeMap,
} from './originals.ts';
import { PROTOTYPE, prototypeToShow } from './prototypes.ts';
import { passes, Types } from './types.ts';

const BYTES_AN_OBJECT = 16;
const dateTime = original<number>(Date.prototype, 'getTime');
const dateText = original<string>(Date.prototype, 'toISOString');
const patternSource = original<string>(RegExp.prototype, 'source');

/** Gives objects their ids, writes down what they hold when first met, and notes later changes. */
export class Objects {
  readonly types = new Types();
  readonly constants: Constants;
  readonly arrays: Arrays;
  readonly collections: Collections;
  readonly #typeIndexes = new Column();
  #numbered = 0;
  /** The objects that show a prototype. */
  readonly #linked = new SafeMap<number, true>();
  /** Met, but not yet read. A queue, since a long chain would overflow the stack. */
  readonly #unread = list<object | null>();
  #unreadCount = 0;

  constructor(readonly log: Log) {
    this.constants = new Constants(log);
    this.arrays = new Arrays(this);
    this.collections = new Collections(this);
  }

  encode(value: unknown): number {
    if (
      typeof value === 'number' &&
      (value << 2) >> 2 === value &&
      (value !== 0 || 1 / value > 0)
    ) {
      return value << 2;
    }
    return isObject(value) ? (this.meet(value) << 2) | Tag.object : this.constants.encode(value);
  }

  /** For an array of the recorder's own, which must not move the numbers that people see. */
  encodeUnnumbered(items: unknown[]): number {
    return (this.#register(items, false) << 2) | Tag.object;
  }

  meet(object: object): number {
    const id = idOf(object);
    return id === NONE ? this.#register(object, typeof object !== 'function') : id;
  }

  /** The id of an object whose changes are to be noted, or NONE. */
  tracked(object: unknown): number {
    if (!isObject(object)) return NONE;
    const id = idOf(object);
    if (id === NONE || !this.log.quiet) return id;
    this.log.disturb();
    return NONE;
  }

  typeOf(id: number): ObjectType {
    return this.types.table[this.#typeIndexes.data[id]];
  }

  kindOf(id: number): ObjectKind {
    return this.typeOf(id).kind;
  }

  write(id: number, key: number, value: number): void {
    this.log.write(objectOwner(id), key, value);
  }

  #register(object: object, isNumbered: boolean): number {
    const id = this.log.tables.objects.length;
    const type = this.types.of(object);
    this.log.tables.objects.push(type, isNumbered ? ++this.#numbered : 0);
    this.#typeIndexes.set(id, type);
    this.log.otherBytes += BYTES_AN_OBJECT;
    stamp(object, id);
    this.#unread[this.#unreadCount++] = object;
    if (this.#unreadCount > 1) return id;
    try {
      for (let next = 0; next < this.#unreadCount; next++) {
        this.#read(id + next, this.#unread[next]!);
        this.#unread[next] = null;
      }
    } finally {
      this.#unreadCount = 0;
    }
    return id;
  }

  #read(id: number, object: object): void {
    const kind = this.kindOf(id);
    if (kind === 'opaque') return;
    if (kind === 'array') return this.arrays.read(id, object as unknown[]);
    if (kind === 'map' || kind === 'set') this.collections.read(id, object, kind);
    this.#readFields(id, object);
  }

  #readFields(id: number, object: object): void {
    const keys = ownKeys(object);
    for (let index = 0; index < keys.length; index++) this.#noteField(id, object, keys[index]);
    const { name, kind } = this.typeOf(id);
    if (kind === 'object') this.#linkPrototype(id, prototypeToShow(object));
    if (name === 'Date' && passes(dateTime, object)) {
      const text = passes(dateText, object) ? dateText(object) : 'Invalid Date';
      this.write(id, Key.summary, this.encode(text));
    } else if (name === 'RegExp' && passes(patternSource, object)) {
      this.write(id, Key.summary, this.encode(`/${patternSource(object)}/`));
    }
  }

  /** Reads an object again, after a change to properties that cannot be named. */
  reread(object: unknown): void {
    const id = this.tracked(object);
    if (id === NONE) return;
    const kind = this.kindOf(id);
    if (kind === 'array') this.arrays.read(id, object as unknown[]);
    else if (kind !== 'opaque') this.#readFields(id, object as object);
  }

  /** Call when an object may have been given another prototype. */
  notePrototype(object: unknown): void {
    const id = this.tracked(object);
    if (id === NONE || this.kindOf(id) !== 'object') return;
    const prototype = prototypeToShow(object as object);
    if (prototype) this.#linkPrototype(id, prototype);
    else if (this.#linked.delete(id)) this.write(id, this.constants.key(PROTOTYPE), Code.absent);
  }

  #linkPrototype(id: number, prototype: object | null): void {
    if (!prototype) return;
    this.#linked.set(id, true);
    this.write(id, this.constants.key(PROTOTYPE), this.encode(prototype));
  }

  /** Notes what a property holds now, or that it has gone. */
  note(object: unknown, key: unknown, mayBeGone = false): void {
    const id = this.tracked(object);
    const kind = id === NONE ? 'opaque' : this.kindOf(id);
    if (kind === 'opaque') {
      const target = isObject(object) && proxyTargets.get(object);
      if (target) this.note(target, key, mayBeGone);
    } else if (isObject(key)) {
      // Turning it into a name again would run its toString again.
      this.reread(object);
    } else if (kind !== 'array' || !this.arrays.note(id, object as unknown[], key)) {
      this.#noteField(id, object as object, typeof key === 'symbol' ? key : `${key}`, mayBeGone);
      if (key === '__proto__') this.notePrototype(object);
    }
  }

  #noteField(id: number, object: object, key: string | symbol, mayBeGone = false): void {
    const property = getOwnPropertyDescriptor(object, key);
    if (property ? isHidden(object, key, property) : !mayBeGone) return;
    this.write(id, this.constants.key(key), this.encodeProperty(property));
  }

  encodeProperty(property: PropertyDescriptor | undefined): number {
    if (!property) return Code.absent;
    return property.writable === undefined ? Code.accessor : this.encode(property.value);
  }
}

/** What the language itself hangs on functions, errors and patterns is left out. */
function isHidden(object: object, key: string | symbol, property: PropertyDescriptor): boolean {
  if (property.enumerable) return false;
  return typeof object === 'function' || key === 'stack' || key === 'lastIndex' || key === 'callee';
}
