import type { Hooks } from '#lib/trace/record/hooks.ts';
import { patch } from '#lib/trace/record/patch.ts';

export type BulkHooks = Pick<Hooks, 'made' | 'put'>;

type Made = (elements: number, isOneArray?: boolean) => void;

const { apply } = Reflect;
const { keys } = Object;
const TypedArray: { prototype: object } = Object.getPrototypeOf(Uint8Array);

const COPYING = ['filter', 'map', 'slice', 'toReversed', 'toSorted', 'with', 'join'];

/** The built-ins whose result can be of any size, with no step to count. */
const MAKERS: [owner: object, names: string[]][] = [
  [Array.prototype, [...COPYING, 'concat', 'flat', 'flatMap', 'toSpliced', 'toString']],
  [TypedArray.prototype, COPYING],
  [String.prototype, ['padEnd', 'padStart', 'repeat', 'replace', 'replaceAll', 'split']],
  [String.prototype, ['toLowerCase', 'toUpperCase']],
  [Object, ['entries', 'keys', 'values']],
  [JSON, ['parse', 'stringify']],
  [globalThis, ['structuredClone']],
];

function sizeOf(value: unknown): number {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  if (value instanceof Map || value instanceof Set) return value.size;
  if (ArrayBuffer.isView(value)) return lengthOf(value);
  return value instanceof ArrayBuffer ? value.byteLength : keys(value).length;
}

function lengthOf(value: unknown): number {
  return Math.max(Number((value as ArrayLike<unknown> | null)?.length) || 0, 0);
}

/**
 * Tells `made` of the elements and characters that are made many at a step.
 * A worker cannot see its own memory, so this stands for it.
 */
export function watchBulk(hooks: BulkHooks, made: Made): void {
  const counted = <Value>(value: Value): Value => (
    made(sizeOf(value), Array.isArray(value)),
    value
  );
  hooks.made = counted;
  for (const [owner, names] of MAKERS) {
    patch(owner, names, (builtin, receiver, values) => counted(apply(builtin, receiver, values)));
  }
  watchAhead(made);
  watchLengths(hooks, made);
}

/** Where the size is known beforehand, even one vast call is stopped in time. */
function watchAhead(made: Made): void {
  patch(Array, ['from'], (builtin, receiver, values) => {
    const known = lengthOf(values[0]);
    made(known);
    const result = apply(builtin, receiver, values);
    made(lengthOf(result) - known);
    return result;
  });
  for (const owner of [Array.prototype, TypedArray.prototype]) {
    patch(owner, ['fill'], (builtin, receiver, values) => {
      made(lengthOf(receiver));
      return apply(builtin, receiver, values);
    });
  }
  patch(Array.prototype, ['push', 'splice', 'unshift'], (builtin, receiver, values) => {
    made(values.length);
    return apply(builtin, receiver, values);
  });
}

/** `cards.length = n` counts only as far as it passes every length that the array was given before. */
function watchLengths(hooks: BulkHooks, made: Made): void {
  const longest = new WeakMap<object, number>();
  const put = hooks.put.bind(hooks);
  hooks.put = (result, object, key) => {
    if (key === 'length' && Array.isArray(object)) {
      const growth = object.length - (longest.get(object) ?? 0);
      if (growth > 0) {
        longest.set(object, object.length);
        made(growth);
      }
    }
    return put(result, object, key);
  };
}
