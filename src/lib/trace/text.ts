import type { ObjectType, ProgramError } from './format.ts';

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

/** The name of whatever is thrown that is not an error. */
export const NO_ERROR = 'Uncaught';
/** The name of the error that ends a run which reaches something that Faceup lacks. */
export const UNSUPPORTED = 'Unsupported';
const LONGEST_THROWN = 40;

/** What was thrown, in a word or so: `TypeError`, `"oops"`. */
export function thrownText({ name, message }: ProgramError): string {
  if (name !== NO_ERROR) return name;
  return message && message.length <= LONGEST_THROWN ? message : 'a value that is no Error';
}
