import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
  TextDecoder,
} from '@exodus/bytes/encoding-browser.js';
import { InputError, quote } from './input-error.ts';

export interface Reading {
  readonly text: string;
  /** The one that was asked for, unless a byte order mark names another. */
  readonly encoding: string;
  /** False if some bytes are no text in that encoding. Such a reading must never be stored. */
  readonly isExact: boolean;
}

/** Reads bytes as a browser does: by their byte order mark, or else in `asked`. It never guesses. */
export function readText(bytes: Uint8Array, asked = 'utf-8'): Reading {
  const encoding = getBOMEncoding(bytes) ?? encodingNamed(asked);
  // A tool that does not know of the first mark adds a second.
  const text = legacyHookDecode(bytes, encoding).replace(/^\uFEFF+/, '');
  return { text, encoding, isExact: !text.includes('\0') && isValid(bytes, encoding) };
}

export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return textOf(readText(bytes, encoding));
}

/** The text alone. Binary data is refused. */
export function textOf({ text }: Reading): string {
  if (!text.includes('\0')) return text;
  throw new InputError('This is not a text file, or is UTF-16 with no byte order mark.');
}

/** The standard name for a label such as `latin1`. */
export function encodingNamed(label: string): string {
  const name = normalizeEncoding(label);
  if (name !== null && name !== 'replacement') return name;
  throw new InputError(
    `${quote(label)} is not an encoding that Faceup reads. Try windows-1252, gbk, shift_jis or utf-16le.`,
  );
}

/** Why a reading is not exact, as the end of a sentence about its file. */
export function whyInexact({ text, encoding }: Reading): string {
  const name = encoding.toUpperCase();
  if (text.includes('\0')) return `is not ${name} text: it may be UTF-16 with no byte order mark.`;
  const line = text.slice(0, text.indexOf('\uFFFD')).split(/\r\n?|\n/).length;
  return `is not in the ${name} encoding, so some characters are misread, the first on line ${line}.`;
}

/** Looking for U+FFFD would not do, since a sound file may hold one. */
function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
