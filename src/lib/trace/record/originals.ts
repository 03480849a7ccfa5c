// A program may replace any built-in, and the recorder replaces some itself. These are the real ones.

export const { apply, construct, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
export const { is: isSame, setPrototypeOf } = Object;
export const { isArray, from: toArray } = Array;
export const { isView } = ArrayBuffer;
export const { max, min } = Math;
export const { parse: parseJson, stringify: toJson } = JSON;

const define = Reflect.defineProperty;

/** A descriptor would inherit a `get` or `value` that the program has put on `Object.prototype`. */
export function defineProperty(
  owner: object,
  key: PropertyKey,
  property: PropertyDescriptor,
): boolean {
  return define(owner, key, setPrototypeOf(property, null));
}

/** A built-in method or getter as a plain function of its receiver. */
export function original<Result>(
  owner: object,
  key: PropertyKey,
): (receiver: unknown, ...values: unknown[]) => Result {
  const property = getOwnPropertyDescriptor(owner, key)!;
  const method = property.get ?? property.value;
  return (receiver, ...values) => apply(method, receiver, values);
}

function copyMethods(from: object, to: object): void {
  for (const key of ownKeys(from)) {
    if (key !== 'constructor') defineProperty(to, key, getOwnPropertyDescriptor(from, key)!);
  }
}

export class SafeMap<Key, Value> extends Map<Key, Value> {}
export class SafeWeakMap<Key extends object, Value> extends WeakMap<Key, Value> {}
copyMethods(Map.prototype, SafeMap.prototype);
copyMethods(WeakMap.prototype, SafeWeakMap.prototype);

/** An array that nothing on `Array.prototype` can reach. It has indexes and a length only. */
export type List<Item> = Pick<Item[], 'length' | number>;

export function list<Item>(first: readonly Item[] = []): List<Item> {
  const items: Item[] = setPrototypeOf([], null);
  for (let index = 0; index < first.length; index++) items[index] = first[index];
  return items;
}

/** Returns the new item's index. */
export function append<Item>(items: List<Item>, item: Item): number {
  items[items.length] = item;
  return items.length - 1;
}

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** An own property's value, without running a getter. */
export function ownValue(object: object, key: PropertyKey): unknown {
  return getOwnPropertyDescriptor(object, key)?.value;
}

/** Iteration is the one thing that the recorder's own last tasks cannot do without. */
export const restoreIteration = ((): (() => void) => {
  const iterator = getPrototypeOf([].values())!;
  const values = getOwnPropertyDescriptor(Array.prototype, Symbol.iterator)!;
  const next = getOwnPropertyDescriptor(iterator, 'next')!;
  return () => {
    defineProperty(Array.prototype, Symbol.iterator, values);
    defineProperty(iterator, 'next', next);
  };
})();
