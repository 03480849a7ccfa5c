type Parts = Record<string, unknown>;

const isPlain = (value: unknown): value is Parts =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/**
 * A picture is worked out afresh at each step, but little of it changes. The function returned
 * gives back each picture with its unchanged parts swapped for those of the one before, and
 * Svelte then passes them by.
 */
export function steady<Picture>(): (next: Picture) => Picture {
  let latest: unknown;
  return (next) => (latest = reuse(latest, next)) as Picture;
}

function reuse(old: unknown, next: unknown): unknown {
  if (old === next) return old;
  if (Array.isArray(old) && Array.isArray(next)) return reuseItems(old, next);
  return isPlain(old) && isPlain(next) ? reuseFields(old, next) : next;
}

/** Items are paired by their `key`, if they have one, and otherwise by their place. */
function reuseItems(old: readonly unknown[], next: readonly unknown[]): readonly unknown[] {
  const keyOf = (item: unknown): unknown => (isPlain(item) ? item.key : undefined);
  const items = next.map((item, index) => {
    const key = keyOf(item);
    const hasMoved = key !== undefined && key !== keyOf(old[index]);
    return reuse(hasMoved ? old.find((other) => keyOf(other) === key) : old[index], item);
  });
  const isSame = old.length === items.length && items.every((item, index) => item === old[index]);
  return isSame ? old : items;
}

function reuseFields(old: Parts, next: Parts): Parts {
  const fields = { ...next };
  let isSame = Object.keys(old).length === Object.keys(next).length;
  for (const name in next) {
    fields[name] = reuse(old[name], next[name]);
    isSame &&= name in old && fields[name] === old[name];
  }
  return isSame ? old : fields;
}
