import { quote } from '#lib/random/input-error.ts';
import { type JsonObject, WORK_KINDS } from './entry.ts';
import { damaged, dateIn, listIn, seal, textIn, unseal } from './envelope.ts';
import type { Holdings, Work } from './work.ts';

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
  const fields = { earlier: [], unreadable: [], ...unseal('faceup-progress', bytes, encoding) };
  return {
    work: listIn(fields, 'work').map(readWork),
    earlier: listIn(fields, 'earlier').map(readWork),
    unreadable: listIn(fields, 'unreadable').map((each) => ({
      name: textIn(each, 'name'),
      text: textIn(each, 'text'),
    })),
  };
}

function readWork(fields: JsonObject): Work {
  const id = textIn(fields, 'id');
  const kind = WORK_KINDS.find((each) => each === fields.kind);
  if (!kind) throw damaged(`${quote(textIn(fields, 'kind'))} is not a kind of work`);
  if (fields.value === undefined) throw damaged(`${quote(id)} has no "value"`);
  return { kind, id, savedAt: dateIn(fields, 'savedAt'), value: fields.value };
}
