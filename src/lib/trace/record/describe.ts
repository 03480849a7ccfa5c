import { NONE } from '#lib/trace/format.ts';
import { objectText, primitiveText } from '#lib/trace/text.ts';
import { idOf, proxyTargets } from './identity.ts';
import type { Objects } from './objects.ts';
import { getOwnPropertyDescriptor, isArray, isObject } from './originals.ts';

const SHOWN_PARTS = 20;

/** A live value as text. An object that the recorder has not met has no number, so it shows what it holds. */
export function describe(objects: Objects, value: unknown, depth = 2): string {
  if (!isObject(value)) return primitiveText(value);
  const { types, log } = objects;
  const id = idOf(value);
  if (id !== NONE) return objectText(objects.typeOf(id), log.tables.objects.get(id, 1));
  const type = types.table[types.of(value)];
  if (typeof value === 'function') return objectText(type, 0);
  if (depth === 0 || proxyTargets.has(value)) return type.name;
  const keys = Object.keys(value);
  const parts = keys.slice(0, SHOWN_PARTS).map((key) => {
    const text = describe(objects, getOwnPropertyDescriptor(value, key)?.value, depth - 1);
    return isArray(value) ? text : `${key}: ${text}`;
  });
  if (keys.length > SHOWN_PARTS) parts.push(`… ${keys.length - SHOWN_PARTS} more`);
  if (isArray(value)) return `[${parts.join(', ')}]`;
  return `${type.name === 'Object' ? '' : `${type.name} `}{${parts.join(', ')}}`;
}
