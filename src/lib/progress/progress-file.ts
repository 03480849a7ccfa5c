import * as v from 'valibot';
import { quote } from '#lib/text/input-error.ts';
import { json, WORK_KINDS } from './entry.ts';
import { date, seal, text, unseal } from './envelope.ts';
import type { Holdings, Work } from './work.ts';

const kind = v.pipe(
  text,
  v.picklist(WORK_KINDS, ({ input }) => `is ${quote(`${input}`)}, which is not a kind of work`),
);
const pieces = v.array(v.object({ kind, id: text, savedAt: date, value: json }));
const texts = v.array(v.object({ name: text, text }));
const HOLDINGS = v.object({
  work: pieces,
  earlier: v.optional(pieces, []),
  unreadable: v.optional(texts, []),
});

export function writeProgressFile({ work, earlier, unreadable }: Holdings): string {
  const dated = ({ kind, id, savedAt, value }: Work): object => ({
    kind,
    id,
    savedAt: new Date(savedAt),
    value,
  });
  return seal('faceup-progress', {
    work: work.map(dated),
    earlier: earlier.map(dated),
    unreadable,
  });
}

/** Reads all of a file or none of it: a `FileError` says what is wrong. */
export function readProgressFile(bytes: Uint8Array, encoding?: string): Holdings {
  return unseal('faceup-progress', HOLDINGS, bytes, encoding);
}
