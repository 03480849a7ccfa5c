import { type Reading, readText, whyInexact } from '#lib/random/decode.ts';
import { InputError } from '#lib/random/input-error.ts';
import type { Json, JsonObject } from './entry.ts';

export const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 5 * MEGABYTE;
/** Far more than a browser stores, since an export also holds whatever found no room there. */
export const LARGEST_PROGRESS_FILE = 256 * MEGABYTE;

const VERSION = 1;
const NOUNS = { 'faceup-progress': 'a progress file', 'faceup-hand-in': 'a hand-in' };
type Format = keyof typeof NOUNS;

export type FileFault = 'empty' | 'oversized' | 'corrupt' | 'newer' | 'mistaken' | 'foreign';

/** A file cannot be used. It is `mistaken` if it is Faceup's other kind, `foreign` if not ours. */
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

export function seal(format: Format, fields: object): string {
  return `${JSON.stringify({ format, version: VERSION, ...fields }, null, 2)}\n`;
}

/** The fields of a file of this format and version, whatever its name. */
export function unseal(format: Format, bytes: Uint8Array, encoding?: string): JsonObject {
  checkSize(bytes.length, format === 'faceup-progress' ? LARGEST_PROGRESS_FILE : LARGEST_FILE);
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
  if (typeof fields.version === 'number' && fields.version > VERSION) {
    const versions = `The file is version ${fields.version}, and this course reads ${VERSION}.`;
    throw new FileError('newer', `A newer Faceup saved this file. ${versions}`);
  }
  if (fields.version !== VERSION) throw damaged('its "version" is not a version');
  return fields;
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

export function textIn(fields: JsonObject, key: string): string {
  const value = fields[key];
  if (typeof value !== 'string') throw damaged(`"${key}" is missing or is not text`);
  return value;
}

/** Only a date with its zone, since any other would depend on where the file is read. */
export function dateIn(fields: JsonObject, key: string): number {
  const text = textIn(fields, key);
  const time = /^[+-]?\d{4,6}-.*[T ].*(Z|[+-]\d\d:?\d\d)$/.test(text) ? Date.parse(text) : NaN;
  if (Number.isNaN(time)) throw damaged(`"${key}" is not a date like 2030-01-31T09:00:00Z`);
  return time;
}

export function listIn(fields: JsonObject, key: string): readonly JsonObject[] {
  const value = fields[key];
  if (Array.isArray(value) && value.every(isObject)) return value;
  throw damaged(`"${key}" is missing or is not a list of objects`);
}
