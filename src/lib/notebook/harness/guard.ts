import { Random } from '#lib/random/random.ts';

const GLOBALS = [
  ...['Array', 'BigInt', 'Boolean', 'JSON', 'Map', 'Math', 'MessagePort', 'Number', 'Object'],
  ...['Reflect', 'RegExp', 'Set', 'String', 'Symbol'],
];

/** What else the tests rely on. A kit adds its own as it loads. */
export const reliedOn: object[] = [Random.prototype];

/** Keeps an answer from replacing what the tests rely on. It stops tricks, not a determined cheat. */
export function lockBuiltIns(): void {
  for (const name of GLOBALS) {
    const value = Reflect.get(globalThis, name);
    Object.defineProperty(globalThis, name, { value, writable: false, configurable: false });
    Object.freeze(value);
    if (value.prototype && value !== Object) Object.freeze(value.prototype);
  }
  // Frozen, it would keep any object from being assigned a `toString` of its own.
  Object.preventExtensions(Object.prototype);
  const iterators = [[].values(), new Map().values(), new Set().values()];
  for (const iterator of iterators) Object.freeze(Object.getPrototypeOf(iterator));
  for (const part of reliedOn) Object.freeze(part);
}
