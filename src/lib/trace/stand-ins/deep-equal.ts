type Same = (a: unknown, b: unknown) => boolean;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const tagOf = (value: object): string => Object.prototype.toString.call(value);

export const isLooselyEqual: Same = (a, b) => a == b || Object.is(a, b);

/** By the rules of Node's `deepStrictEqual`, or of its `deepEqual`. */
export function isDeepEqual(actual: unknown, expected: unknown, isStrict = true): boolean {
  // A pair that is being compared further out is taken to be equal, which ends a cycle.
  const open = new Map<object, Set<object>>();
  const same: Same = (a, b) => {
    if (!isObject(a) || !isObject(b)) {
      return isStrict ? Object.is(a, b) : !isObject(a) && !isObject(b) && isLooselyEqual(a, b);
    }
    if (a === b || open.get(a)?.has(b)) return true;
    if (tagOf(a) !== tagOf(b)) return false;
    if (isStrict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    open.set(a, (open.get(a) ?? new Set<object>()).add(b));
    const result = sameInside(a, b, same) && sameFields(a, b, same, isStrict);
    open.get(a)!.delete(b);
    return result;
  };
  return same(actual, expected);
}

function sameInside(a: object, b: object, same: Same): boolean {
  if (a instanceof Set || a instanceof Map)
    return sameInAnyOrder([...a], [...(b as typeof a)], same);
  if (a instanceof Error) return a.name === (b as Error).name && a.message === (b as Error).message;
  if (a instanceof RegExp) return `${a}` === `${b}`;
  if (Array.isArray(a)) return a.length === (b as unknown[]).length;
  const isBoxed = [Date, Number, String, Boolean].some((type) => a instanceof type);
  return !isBoxed || Object.is(a.valueOf(), b.valueOf());
}

function sameInAnyOrder(items: unknown[], others: unknown[], same: Same): boolean {
  if (items.length !== others.length) return false;
  return items.every((item) => {
    const at = others.findIndex((other) => same(item, other));
    return at >= 0 && others.splice(at, 1).length > 0;
  });
}

function sameFields(a: object, b: object, same: Same, withSymbols: boolean): boolean {
  const isShown = (owner: object, key: PropertyKey): boolean =>
    Object.prototype.propertyIsEnumerable.call(owner, key);
  const keysOf = (owner: object): PropertyKey[] =>
    withSymbols ? Reflect.ownKeys(owner).filter((key) => isShown(owner, key)) : Object.keys(owner);
  const keys = keysOf(a);
  return (
    keys.length === keysOf(b).length &&
    keys.every((key) => isShown(b, key) && same(Reflect.get(a, key), Reflect.get(b, key)))
  );
}
