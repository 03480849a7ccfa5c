/** A value as it was at one moment. Parts are shared, and may form cycles, as the value's do. */
export interface Snapshot {
  readonly kind: 'atom' | 'list' | 'set' | 'map' | 'fields';
  /** An atom, in words. */
  readonly text: string;
  /** Present if the atom equals nothing but itself. */
  readonly identity?: unknown;
  /** The atom can be drawn from its text. */
  readonly isFace?: boolean;
  /** The object that it was taken from, unless it is an atom. */
  readonly of?: object;
  /** Items by index, or fields by name. */
  readonly parts: Map<string | number, Snapshot>;
}

type Atom = Omit<Snapshot, 'kind' | 'of' | 'parts'>;

/** Each tells some objects by their faces, and gives null for others. A kit adds its own as it loads. */
export const faceReaders: ((value: object) => Atom | null)[] = [];

const NO_PARTS: Snapshot['parts'] = new Map();

function atomOf(value: unknown): Atom | null {
  if (typeof value === 'string') return { text: JSON.stringify(value) };
  if (typeof value === 'bigint') return { text: `${value}n` };
  if (typeof value === 'function') return { text: 'a function', identity: value };
  if (typeof value === 'symbol') return { text: String(value), identity: value };
  if (typeof value !== 'object' || value === null) return { text: String(value) };
  if (Array.isArray(value)) return null;
  const face = faceReaders.reduce<Atom | null>((found, read) => found ?? read(value), null);
  if (face) return face;
  if (value instanceof Promise) return { text: 'a promise', identity: value };
  if (value instanceof Date) return { text: `the date ${value.toJSON() ?? 'that is invalid'}` };
  if (value instanceof RegExp) return { text: String(value) };
  if (value instanceof Error) {
    return { text: `an error object, not thrown (${value.name}: ${value.message})` };
  }
  if (value instanceof Number || value instanceof Boolean || value instanceof String) {
    return { text: `an object that wraps ${JSON.stringify(value)}` };
  }
  return null;
}

function kindOf(value: object): Snapshot['kind'] {
  if (value instanceof Map) return 'map';
  if (value instanceof Set) return 'set';
  return Symbol.iterator in value ? 'list' : 'fields';
}

/** Reads each object once, as a learner's iterator may not work twice, and to any depth. */
export function snapshot(root: unknown): Snapshot {
  const met = new Map<object, Snapshot>();
  const meet = (value: unknown): Snapshot => {
    const atom = atomOf(value);
    if (atom) {
      const { text, identity, isFace } = atom;
      return { kind: 'atom', text, identity, isFace, parts: NO_PARTS };
    }
    const object = value as object;
    if (!met.has(object))
      met.set(object, { kind: kindOf(object), of: object, text: '', parts: new Map() });
    return met.get(object)!;
  };
  const top = meet(root);
  for (const [object, { kind, parts }] of met) {
    if (kind === 'fields') {
      for (const [key, part] of Object.entries(object)) parts.set(key, meet(part));
    } else [...(object as Iterable<unknown>)].forEach((part, at) => parts.set(at, meet(part)));
  }
  return top;
}

function hasPrivateFields(object: object): boolean {
  const parent: object | null = Object.getPrototypeOf(object);
  return (
    !!parent && (/[\s;{}]#\w+\s*[=;]/.test(String(parent.constructor)) || hasPrivateFields(parent))
  );
}

/** The objects whose `#` fields a snapshot had to leave out. */
export function partlySeen(top: Snapshot): object[] {
  const all = new Set([top]);
  for (const { parts } of all) for (const part of parts.values()) all.add(part);
  return [...all].flatMap(({ kind, of }) =>
    kind === 'fields' && hasPrivateFields(of!) ? [of!] : [],
  );
}
