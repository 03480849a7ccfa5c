// What Faceup lacks can be imported and handed around. It ends the run only when it is used.
import { refuse } from './outside.ts';

type Require = (specifier: string) => unknown;

/** Where `import * as` looks for a module's namespace. */
const NAMESPACE = Symbol.for('namespace');
const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** A member of a package, or with no `path`, the package itself. */
export function lacked(specifier: string, path = ''): unknown {
  const stop = (): never => refuse(`${path && `\`${path}\`, from `}"${specifier}"`);
  const self: unknown = new Proxy(
    Object.assign(function () {}, { [INSPECT]: stop }),
    {
      get(_, key) {
        if (key === 'then') return undefined;
        if (key === '__esModule') return true;
        if (key === 'default' || key === NAMESPACE) return self;
        if (typeof key === 'symbol' || key === 'prototype') return stop();
        return lacked(specifier, path ? `${path}.${key}` : key);
      },
      ...{ apply: stop, construct: stop, set: stop, has: stop, ownKeys: stop },
    },
  );
  return self;
}

export function lacking(require: Require, specifiers: readonly string[]): Require {
  const load: Require = (name) => (specifiers.includes(name) ? lacked(name) : require(name));
  return Object.assign(load, require);
}

/** A stand-in's default export is the package. With none, its named exports are, and the rest is lacked. */
export function packaged(specifier: string, exports: Record<string, unknown>): unknown {
  const { default: whole, ...named } = exports;
  if (whole) return Object.assign(whole, named);
  // Its members are on its prototype, where they do not crowd the panes.
  class Module {}
  const self = new Module();
  const members: object = { ...named, default: self, __esModule: true, [NAMESPACE]: self };
  const get = (_: object, key: string | symbol): unknown =>
    key in members || typeof key === 'symbol' || key === 'then' || key === 'toJSON'
      ? Reflect.get(members, key)
      : lacked(specifier, key);
  Object.setPrototypeOf(Module.prototype, new Proxy({}, { get }));
  return self;
}
