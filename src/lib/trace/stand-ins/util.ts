import { isDeepEqual } from './deep-equal.ts';
import type { Listener } from './events.ts';
import { outside } from './outside.ts';

export const format = (...values: unknown[]): string => outside.formatter.format(...values);

export function inspect(value: unknown, ...options: unknown[]): string {
  return Reflect.apply(outside.formatter.inspect, null, [value, ...options]);
}
inspect.custom = Symbol.for('nodejs.util.inspect.custom');

export const isDeepStrictEqual = (a: unknown, b: unknown): boolean => isDeepEqual(a, b);

export function inherits(child: { prototype: object }, parent: { prototype: object }): void {
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

const CUSTOM = Symbol.for('nodejs.util.promisify.custom');

/** For a function whose last argument is a callback that takes an error first. */
export function promisify(
  original: Listener,
): (...values: unknown[]) => Promise<Parameters<Listener>[0]> {
  if (CUSTOM in original) return Reflect.get(original, CUSTOM) as never;
  return function (this: unknown, ...values) {
    return new Promise((resolve, reject) => {
      if (original === setTimeout) return void original(resolve, ...values);
      original.call(this, ...values, (error: unknown, value: unknown) =>
        error ? reject(error) : resolve(value),
      );
    });
  };
}
promisify.custom = CUSTOM;
