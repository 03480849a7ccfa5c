import { NONE } from '#lib/trace/format.ts';
import { idOf, proxyTargets } from './identity.ts';
import { getOwnPropertyDescriptor, getPrototypeOf, ownKeys, SafeWeakMap } from './originals.ts';

/** The field that leads to an object's prototype, named as a browser's own tools name it. */
export const PROTOTYPE = '[[Prototype]]';

const OBJECT = Object.prototype;
/** Asked once for each prototype, since every new object asks. */
const known = new SafeWeakMap<object, boolean>();

/** An object's prototype, unless it is only a class's methods, which other panes show. */
export function prototypeToShow(object: object): object | null {
  const prototype = getPrototypeOf(object);
  if (!prototype || prototype === OBJECT || proxyTargets.has(prototype)) return null;
  if (!known.has(prototype))
    known.set(prototype, holdsValues(prototype) || isProgramsOwn(prototype));
  return known.get(prototype) ? prototype : null;
}

function isProgramsOwn(prototype: object): boolean {
  return idOf(prototype) !== NONE && !getOwnPropertyDescriptor(prototype, 'constructor');
}

function holdsValues(prototype: object): boolean {
  const keys = ownKeys(prototype);
  for (let index = 0; index < keys.length; index++) {
    const { enumerable, writable, value } = getOwnPropertyDescriptor(prototype, keys[index])!;
    if (enumerable && writable !== undefined && typeof value !== 'function') return true;
  }
  return prototypeToShow(prototype) !== null;
}
