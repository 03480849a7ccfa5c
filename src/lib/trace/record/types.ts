import { Actor, StateMachine, StateNode } from 'xstate';
import type { ObjectKind, ObjectType } from '#lib/trace/format.ts';
import { proxyTargets } from './identity.ts';
import {
  append,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isArray,
  isView,
  list,
  original,
  ownValue,
  SafeMap,
  SafeWeakMap,
  toArray,
} from './originals.ts';

export const typedLength = original<number>(getPrototypeOf(Int8Array.prototype)!, 'length');
const mapSize = original<number>(Map.prototype, 'size');
const setSize = original<number>(Set.prototype, 'size');

const OBJECT = Object.prototype;
const KINDS = new SafeMap<object, ObjectKind>([
  [Map.prototype, 'map'],
  [Set.prototype, 'set'],
  [StateMachine.prototype, 'opaque'],
  [StateNode.prototype, 'opaque'],
  [Actor.prototype, 'opaque'],
  [Promise.prototype, 'opaque'],
]);

export function passes(brandCheck: (object: object) => unknown, object: object): boolean {
  try {
    brandCheck(object);
    return true;
  } catch {
    return false;
  }
}

/** Sorts objects into types, without running any of the program's code. */
export class Types {
  readonly table = list<ObjectType>();
  readonly #byName = new SafeMap<string, number>();
  readonly #byPrototype = new SafeWeakMap<object, number>();

  of(object: object): number {
    if (proxyTargets.has(object)) return this.#plain('opaque', 'Proxy');
    if (object === globalThis) return this.#plain('opaque', 'globalThis');
    if (typeof object === 'function') {
      const isClass = getOwnPropertyDescriptor(object, 'prototype')?.writable === false;
      return this.#plain(isClass ? 'class' : 'function', nameOf(object));
    }
    const index = this.#ofPrototype(getPrototypeOf(object) ?? OBJECT);
    const type = this.table[index];
    const kind = trueKind(object, type.kind);
    return kind === type.kind ? index : this.#intern({ ...type, kind });
  }

  #ofPrototype(prototype: object): number {
    const known = this.#byPrototype.get(prototype);
    if (known !== undefined) return known;
    const index = this.#intern(describeChain(prototype));
    this.#byPrototype.set(prototype, index);
    return index;
  }

  #plain(kind: ObjectKind, name: string): number {
    return this.#intern({ kind, name, ancestors: [] });
  }

  #intern(type: ObjectType): number {
    let key = `${type.kind} ${type.name}`;
    for (let index = 0; index < type.ancestors.length; index++) key += ` ${type.ancestors[index]}`;
    if (!this.#byName.has(key)) this.#byName.set(key, append(this.table, type));
    return this.#byName.get(key)!;
  }
}

/** A prototype only suggests a kind: `Object.create(Map.prototype)` is no Map. */
function trueKind(object: object, suggested: ObjectKind): ObjectKind {
  if (isArray(object) || (isView(object) && passes(typedLength, object))) return 'array';
  if (suggested === 'map') return passes(mapSize, object) ? 'map' : 'object';
  if (suggested === 'set') return passes(setSize, object) ? 'set' : 'object';
  return suggested === 'array' ? 'object' : suggested;
}

function describeChain(first: object): ObjectType {
  let name = '';
  let kind: ObjectKind = isArray(first) ? 'array' : 'object';
  const ancestors = list<string>();
  let link: object | null = first;
  for (; link && link !== OBJECT && !proxyTargets.has(link); link = getPrototypeOf(link)) {
    kind = KINDS.get(link) ?? kind;
    const label = classNameOf(link);
    if (label && name) append(ancestors, label);
    name ||= label;
  }
  return { kind, name: name || 'Object', ancestors: toArray(ancestors) };
}

function classNameOf(prototype: object): string {
  const maker = ownValue(prototype, 'constructor');
  if (typeof maker === 'function') return nameOf(proxyTargets.get(maker) ?? maker);
  const tag = ownValue(prototype, Symbol.toStringTag);
  return typeof tag === 'string' ? tag : '';
}

function nameOf(callable: object): string {
  const name = ownValue(callable, 'name');
  return typeof name === 'string' ? name : '';
}
