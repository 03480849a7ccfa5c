import { NONE } from '#lib/trace/format.ts';
import { SafeWeakMap } from './originals.ts';

const targets = new SafeWeakMap<object, object>();
let hasProxies = false;

/** Each proxy that the program has made, with its target. Most programs make none, and pay nothing. */
export const proxyTargets = {
  get: (object: object): object | undefined => (hasProxies ? targets.get(object) : undefined),
  has: (object: object): boolean => hasProxies && targets.has(object),
  set(proxy: object, target: object): void {
    hasProxies = true;
    targets.set(proxy, target);
  },
};

const spareIds = new SafeWeakMap<object, number>();
let hasSpareIds = false;

// A constructor that returns its argument lets a subclass add a private field to any object.
// No program can see that field, and it is several times faster than a WeakMap.
const Existing = function (object: object): object {
  return object;
} as unknown as new (object: object) => object;

class Stamp extends Existing {
  readonly #id: number;

  constructor(object: object, id: number) {
    super(object);
    this.#id = id;
  }

  static read(object: object): number {
    if (#id in object) return object.#id;
    return hasSpareIds ? (spareIds.get(object) ?? NONE) : NONE;
  }
}

/** An object's id, or NONE if the recorder has not met it. */
export const idOf = Stamp.read;

const { isExtensible } = Reflect;

export function stamp(object: object, id: number): void {
  if (!proxyTargets.has(object) && isExtensible(object)) return void new Stamp(object, id);
  spareIds.set(object, id);
  hasSpareIds = true;
}
