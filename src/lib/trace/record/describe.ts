import { NONE, type ObjectKind } from '#lib/trace/format.ts';
import { objectText, primitiveText } from '#lib/trace/text.ts';
import { idOf, proxyTargets } from './identity.ts';
import type { Objects } from './objects.ts';
import { isArray, isObject, original, ownValue, toArray } from './originals.ts';
import type { describeThrown } from './throws.ts';
import { passes } from './types.ts';

const SHOWN_PARTS = 20;
const ENTRIES = {
  map: original<Iterable<[unknown, unknown]>>(Map.prototype, 'entries'),
  set: original<Iterable<[unknown, unknown]>>(Set.prototype, 'entries'),
};
const dateText = original<string>(Date.prototype, 'toISOString');

/** For code that is bundled apart, whose own copy of `describe` would know no object's number. */
export interface Describer {
  value(value: unknown): string;
  readonly thrown: typeof describeThrown;
}

/** A live value as text. An object that the recorder has not met has no number, so it shows what it holds. */
export function describe(objects: Objects, value: unknown, depth = 2): string {
  if (!isObject(value)) return primitiveText(value);
  const { types, log } = objects;
  const id = idOf(value);
  if (id !== NONE) return objectText(objects.typeOf(id), log.tables.objects.get(id, 1));
  const type = types.table[types.of(value)];
  if (typeof value === 'function') return objectText(type, 0);
  if (depth === 0 || proxyTargets.has(value)) return type.name;
  const inner = (part: unknown): string => describe(objects, part, depth - 1);
  if (type.name === 'Date' && passes(dateText, value)) return `Date ${dateText(value)}`;
  if (value instanceof Error) return `${type.name}: ${ownValue(value, 'message') ?? ''}`;
  const members = membersOf(value, type.kind);
  const parts = members.slice(0, SHOWN_PARTS).map(([key, held]) => {
    if (type.kind === 'map') return `${inner(key)} → ${inner(held)}`;
    return type.kind === 'set' || isArray(value) ? inner(held) : `${key}: ${inner(held)}`;
  });
  if (members.length > SHOWN_PARTS) parts.push(`… ${members.length - SHOWN_PARTS} more`);
  if (isArray(value)) return `[${parts.join(', ')}]`;
  return `${type.name === 'Object' ? '' : `${type.name} `}{${parts.join(', ')}}`;
}

function membersOf(object: object, kind: ObjectKind): [key: unknown, value: unknown][] {
  if (kind === 'map' || kind === 'set') return toArray(ENTRIES[kind](object));
  return Object.keys(object).map((key) => [key, ownValue(object, key)]);
}
