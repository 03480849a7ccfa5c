import { NONE } from '#lib/trace/format.ts';
import { proxyTargets } from './identity.ts';
import type { Objects } from './objects.ts';
import { apply, construct, getPrototypeOf, isArray, isObject, ownKeys } from './originals.ts';
import { type Around, patch, replaceGlobal } from './patch.ts';

const { isExtensible } = Reflect;
const REARRANGING = ['sort', 'reverse', 'fill', 'copyWithin'];

/** Makes every built-in that changes an object tell the recorder. */
export function watchMutators(objects: Objects): void {
  watchProxies();
  watchArrays(objects);
  watchCollections(objects);
  watchReflection(objects);
}

/** Built-ins that change what no pane shows. They matter only to whether a look has disturbed the run. */
export function watchHiddenState(objects: Objects): void {
  const touches =
    (which: (receiver: unknown, values: unknown[]) => unknown): Around =>
    (builtin, receiver, values) => {
      objects.tracked(which(receiver, values));
      return apply(builtin, receiver, values);
    };
  const self = touches((receiver) => receiver);
  const iterators = [[].values(), new Map().values(), new Set().values(), ''[Symbol.iterator]()];
  for (const iterator of iterators) patch(getPrototypeOf(iterator)!, ['next'], self);
  patch(WeakMap.prototype, ['set', 'delete'], self);
  patch(WeakSet.prototype, ['add', 'delete'], self);
  const first = touches((_, values) => values[0]);
  for (const owner of [Object, Reflect]) {
    patch(owner, ['freeze', 'seal', 'preventExtensions', 'setPrototypeOf'], first);
  }
  const sticky = touches((pattern) => {
    return pattern instanceof RegExp && (pattern.global || pattern.sticky) && pattern;
  });
  patch(RegExp.prototype, ['exec'], sticky);
}

function watchProxies(): void {
  patch(Proxy, ['revocable'], (builtin, receiver, values) => {
    const made = apply(builtin, receiver, values) as { proxy: object };
    proxyTargets.set(made.proxy, values[0] as object);
    return made;
  });
  const maker = new Proxy(Proxy, {
    construct(target, values): object {
      const proxy: object = construct(target, values);
      proxyTargets.set(proxy, values[0]);
      return proxy;
    },
  });
  replaceGlobal('Proxy', maker);
}

function behindProxies(value: unknown): unknown {
  const target = isObject(value) && proxyTargets.get(value);
  return target ? behindProxies(target) : value;
}

function watchArrays(objects: Objects): void {
  const { arrays } = objects;

  const compare: Around = (builtin, receiver, values) => {
    const subject = behindProxies(receiver);
    const id = objects.tracked(subject);
    const array = id !== NONE && objects.kindOf(id) === 'array' ? (subject as unknown[]) : null;
    const before = array && arrays.copy(array);
    const keys = id !== NONE && !array ? ownKeys(subject as object) : [];
    try {
      return apply(builtin, receiver, values);
    } finally {
      // A comparator may have stopped the run, or have been the first to show the recorder the array.
      if (array && !objects.log.quiet) arrays.noteDifferences(id, array, before);
      else objects.reread(subject);
      for (let n = 0; n < keys.length; n++) objects.note(subject, keys[n], true);
    }
  };

  const atEnds =
    (addedAtFront: (array: unknown[], values: unknown[]) => number): Around =>
    (builtin, receiver, values) => {
      const id = objects.tracked(receiver);
      if (id === NONE && !proxyTargets.has(receiver as object))
        return apply(builtin, receiver, values);
      if (
        !isArray(receiver) ||
        proxyTargets.has(receiver) ||
        arrays.careful ||
        !isExtensible(receiver)
      ) {
        return compare(builtin, receiver, values);
      }
      const count = addedAtFront(receiver, values);
      const result = apply(builtin, receiver, values);
      arrays.noteEnds(id, receiver, count);
      return result;
    };

  patch(
    Array.prototype,
    ['push', 'pop'],
    atEnds(() => 0),
  );
  patch(
    Array.prototype,
    ['shift'],
    atEnds((array) => (array.length > 0 ? -1 : 0)),
  );
  patch(
    Array.prototype,
    ['unshift'],
    atEnds((_, values) => values.length),
  );
  patch(Array.prototype, [...REARRANGING, 'splice'], compare);
  // The recorder's own columns are typed arrays too, but it never meets them.
  patch(getPrototypeOf(Int8Array.prototype)!, [...REARRANGING, 'set'], compare);
}

function watchCollections(objects: Objects): void {
  const { collections } = objects;
  const after =
    (note: (id: number, values: unknown[], receiver: unknown) => void): Around =>
    (builtin, receiver, values) => {
      const result = apply(builtin, receiver, values);
      const id = objects.tracked(receiver);
      if (id !== NONE) note(id, values, receiver);
      return result;
    };
  const valueIn = Map.prototype.get;
  const put = after((id, values) => collections.put(id, values[0], values[1]));
  const insert = after((id, values, map) => {
    collections.put(id, values[0], apply(valueIn, map, [values[0]]));
  });
  patch(Map.prototype, ['set'], put);
  patch(Map.prototype, ['getOrInsert', 'getOrInsertComputed'], insert);
  patch(Set.prototype, ['add'], put);
  for (const owner of [Map.prototype, Set.prototype]) {
    patch(
      owner,
      ['delete'],
      after((id, values) => collections.delete(id, values[0])),
    );
    patch(
      owner,
      ['clear'],
      after((id) => collections.clear(id)),
    );
  }
  const dateSetters = Object.getOwnPropertyNames(Date.prototype).filter((name) =>
    /^set/.test(name),
  );
  patch(
    Date.prototype,
    dateSetters,
    after((_id, _values, date) => objects.reread(date)),
  );
}

function watchReflection(objects: Objects): void {
  const always =
    (note: (values: unknown[], receiver: unknown) => void): Around =>
    (builtin, receiver, values) => {
      try {
        return apply(builtin, receiver, values);
      } finally {
        note(values, receiver);
      }
    };
  const defined = (target: unknown, key: unknown): void => {
    const subject = behindProxies(target);
    if (isArray(subject)) objects.arrays.careful = true;
    if (key === undefined) objects.reread(subject);
    else objects.note(subject, key);
  };
  const noteKeysOf = (source: unknown, target: unknown): void => {
    if (!isObject(source) || proxyTargets.has(source)) return objects.reread(behindProxies(target));
    const keys = ownKeys(source);
    for (let n = 0; n < keys.length; n++) objects.note(target, keys[n]);
  };

  for (const owner of [Object, Reflect]) {
    patch(
      owner,
      ['defineProperty'],
      always((values) => defined(values[0], values[1])),
    );
    patch(
      owner,
      ['setPrototypeOf'],
      always((values) => objects.notePrototype(values[0])),
    );
  }
  patch(
    Object,
    ['defineProperties'],
    always((values) => defined(values[0], undefined)),
  );
  const accessorMakers = ['__defineGetter__', '__defineSetter__'];
  patch(
    Object.prototype,
    accessorMakers,
    always((values, self) => defined(self, values[0])),
  );
  patch(
    Reflect,
    ['set'],
    always((values) => objects.note(values[values.length > 3 ? 3 : 0], values[1])),
  );
  patch(
    Reflect,
    ['deleteProperty'],
    always((values) => objects.note(values[0], values[1], true)),
  );
  patch(
    Object,
    ['assign'],
    always((values) => {
      for (let n = 1; n < values.length; n++) noteKeysOf(values[n], values[0]);
    }),
  );
}
