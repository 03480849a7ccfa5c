import * as v from 'valibot';
import { type Reading, readText, whyInexact } from '#lib/text/decode.ts';
import { InputError, quote } from '#lib/text/input-error.ts';
import type { Json, JsonObject } from './entry.ts';

export const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 5 * MEGABYTE;
/** Far more than a browser stores, since an export also holds whatever found no room there. */
export const LARGEST_PROGRESS_FILE = 256 * MEGABYTE;

const NOUNS = {
  'faceup-progress': 'a progress file',
  'faceup-hand-in': 'a hand-in',
  'faceup-marking': 'a marking file',
};
type Format = keyof typeof NOUNS;
/** The latest of each. Every earlier one is read too. */
const VERSIONS: Record<Format, number> = {
  'faceup-progress': 1,
  'faceup-hand-in': 2,
  'faceup-marking': 1,
};

export const FILE_FAULTS = [
  'empty',
  'oversized',
  'corrupt',
  'newer',
  'mistaken',
  'foreign',
] as const;
export type FileFault = (typeof FILE_FAULTS)[number];

/** A file cannot be used. It is `mistaken` if it is another of Faceup's kinds, `foreign` if not ours. */
export class FileError extends InputError {
  constructor(
    readonly fault: FileFault,
    message: string,
  ) {
    super(message);
  }
}

/** A file of Faceup's own was saved again in another encoding, which only its owner can name. */
export class EncodingError extends FileError {
  constructor(
    readonly bytes: Uint8Array,
    reading: Reading,
  ) {
    super('corrupt', `The file ${whyInexact(reading)}`);
  }
}

export function seal(format: Format, fields: object, version = VERSIONS[format]): string {
  return `${JSON.stringify({ format, version, ...fields }, null, 2)}\n`;
}

/** The fields of a file of this format and version, whatever its name. Any others are dropped. */
export function unseal<Fields>(
  format: Format,
  schema: v.GenericSchema<unknown, Fields>,
  bytes: Uint8Array,
  encoding?: string,
): Fields {
  checkSize(bytes.length, format === 'faceup-hand-in' ? LARGEST_FILE : LARGEST_PROGRESS_FILE);
  const reading = readText(bytes, encoding);
  // UTF-16 that is read as UTF-8 has a NUL beside each letter.
  if (!reading.isExact && reading.text.replaceAll('\0', '').includes(`"${format}"`)) {
    throw new EncodingError(bytes, reading);
  }
  const fields = parse(format, reading.text.trim());
  if (!isObject(fields) || !Object.keys(NOUNS).some((each) => each === fields.format)) {
    throw foreign(format);
  }
  if (fields.format !== format) {
    const actual = NOUNS[fields.format as Format];
    throw new FileError('mistaken', `This is ${actual}, not ${NOUNS[format]}.`);
  }
  const [version, latest] = [
    typeof fields.version === 'number' ? fields.version : 0,
    VERSIONS[format],
  ];
  if (version > latest) {
    const versions = `The file is version ${version}, and this course reads ${latest}.`;
    throw new FileError('newer', `A newer Faceup saved this file. ${versions}`);
  }
  if (!Number.isInteger(version) || version < 1) throw damaged('its "version" is not a version');
  const message = 'is not a list of objects';
  const result = v.safeParse(schema, fields, { abortEarly: true, message });
  if (!result.success) throw damaged(reasonFor(result.issues[0]));
  return result.output;
}

/** A schema's message is the rest of a sentence about its field. Only lists may go without one. */
function reasonFor({ path, input, message }: v.BaseIssue<unknown>): string {
  const [field, index, inner] = path!.map(({ key }) => key);
  const item = typeof index === 'number' ? `item ${index + 1}` : quote(String(index));
  const place = inner ? `in ${item} of "${field}", ` : '';
  return `${place}"${inner ?? field}" ${input === undefined ? 'is missing' : message}`;
}

/** Call it before reading a file, so that a huge one is never loaded. */
export function checkSize(bytes: number, limit: number = LARGEST_FILE): void {
  if (bytes <= limit) return;
  const size = (Math.ceil((bytes / MEGABYTE) * 10) / 10).toFixed(1);
  const message = `The file is ${size} MB, over the limit of ${limit / MEGABYTE} MB.`;
  throw new FileError('oversized', message);
}

function parse(format: Format, text: string): Json {
  try {
    if (text) return JSON.parse(text);
  } catch {
    const wasOurs = text.includes(format) || /^\{\s*("format|$)/.test(text);
    throw wasOurs ? damaged('it was cut short, or edited and is no longer JSON') : foreign(format);
  }
  throw new FileError('empty', 'The file is empty.');
}

function foreign(format: Format): FileError {
  return new FileError('foreign', `This is not ${NOUNS[format]} from Faceup.`);
}

export function damaged(reason: string): FileError {
  return new FileError('corrupt', `The file is damaged: ${reason}.`);
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const text = v.string('is not text');

/** Only a date with its zone, since any other would depend on where the file is read. */
const ZONED = /^[+-]?\d{4,6}-.*[T ].*(Z|[+-]\d\d:?\d\d)$/;
export const date = v.pipe(
  text,
  v.transform((written) => (ZONED.test(written) ? Date.parse(written) : NaN)),
  v.number('is not a date like 2030-01-31T09:00:00Z'),
);
