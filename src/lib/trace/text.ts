import type { ObjectType } from './format.ts';

/** Reads as in Node's console, but with strings in double quotes. */
export function primitiveText(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

export function objectText(type: ObjectType, number: number): string {
  const callable = type.kind === 'function' || type.kind === 'class';
  return callable ? `${type.kind} ${type.name || '(anonymous)'}` : `${type.name} #${number}`;
}
