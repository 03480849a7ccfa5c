import * as v from 'valibot';

export const WORK_KINDS = [
  'edit',
  'cell',
  'prediction',
  'exercise',
  'project',
  'reading',
  'setting',
] as const;

/** What a piece of work is. Its id is `chapter/name`, or a program's name for edits. */
export type WorkKind = (typeof WORK_KINDS)[number];

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json | undefined };

const VERSION = 1;
const LAST_DATE = 8.64e15;

/** Whatever `JSON.parse` gave. */
export const json = v.custom<Json>(() => true);
const ENTRY = v.object({
  savedAt: v.pipe(
    v.number(),
    v.check((time) => Math.abs(time) <= LAST_DATE),
  ),
  value: json,
});

/** A value, and when it was saved, in milliseconds since 1970. */
export type Entry = Readonly<v.InferOutput<typeof ENTRY>>;

export function writeEntry({ savedAt, value }: Entry): string {
  return JSON.stringify({ version: VERSION, savedAt, value });
}

export function readEntry(text: string): Entry | 'corrupt' | 'newer' {
  try {
    const stored = JSON.parse(text);
    if (stored.version > VERSION) return 'newer';
    return stored.version === VERSION ? v.parse(ENTRY, stored) : 'corrupt';
  } catch {
    return 'corrupt';
  }
}

/** Whether `KIND:ID` is something the learner made, and not a bookmark or a setting. */
export function isAuthored(name: string): boolean {
  return /^(edit|cell|prediction|exercise|project):/.test(name);
}

/** Where a replaced text is kept. Two tabs that keep the same text agree on the name. */
export function earlierName(name: string, text: string): string {
  let hash = 0;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 16777619);
  return `earlier:${(hash >>> 0).toString(36)}:${name}`;
}
