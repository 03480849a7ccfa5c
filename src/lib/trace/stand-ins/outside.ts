import type { Outside } from '#lib/trace/record/outside.ts';

/** The recorder's hooks, which every module is given under the name in `MARK`. */
declare const ǂ: { readonly outside: Outside };

export const { outside } = ǂ;

export function refuse(feature: string): never {
  return outside.refuse(`Faceup does not support ${feature}.`);
}

/** A watch must not do what cannot be taken back. */
export function keepFromWatches(): void {
  if (!outside.log.looking) return;
  outside.log.disturb();
  throw new Error('It would change the program.');
}

export function defineGlobals(values: object): void {
  for (const [name, value] of Object.entries(values)) {
    Reflect.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}
