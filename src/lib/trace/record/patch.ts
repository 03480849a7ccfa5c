import { defineProperty, getOwnPropertyDescriptor } from './originals.ts';

export type Builtin = (this: unknown, ...values: unknown[]) => unknown;

/** Runs in place of a built-in, which it is given. */
export type Around = (builtin: Builtin, receiver: unknown, values: unknown[]) => unknown;

/** Replaces built-in methods in this realm, keeping their names, lengths and attributes. */
export function patch(owner: object, names: readonly string[], around: Around): void {
  for (const name of names) {
    const property = getOwnPropertyDescriptor(owner, name);
    if (!property) continue;
    const builtin: Builtin = property.value;
    // A method, unlike a function, cannot be called with `new`.
    const replacement = {
      [name](...values: unknown[]): unknown {
        return around(builtin, this, values);
      },
    }[name];
    defineProperty(replacement, 'length', { value: builtin.length });
    defineProperty(owner, name, { ...property, value: replacement });
  }
}

export function replaceGlobal(name: string, value: unknown): void {
  defineProperty(globalThis, name, { value, writable: true, configurable: true });
}
