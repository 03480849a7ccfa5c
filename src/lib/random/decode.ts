import { InputError } from './input-error.ts';

type Utf16 = 'utf-16le' | 'utf-16be';

/** What Windows-1252 has at 0x80 to 0x9F, where some Node releases decode Latin-1 instead. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/**
 * Reads a text file however it was saved: UTF-8 or UTF-16, with or without a byte order mark, or
 * else Windows-1252. The mark is dropped and line endings are kept. Binary data is refused.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeUnicode(bytes, utf16Order(bytes) ?? 'utf-8') ?? decodeWindows(bytes);
  if (isBinary(text)) {
    throw new InputError('This is not a text file. Save it as plain text, in UTF-8.');
  }
  return text.replace(/^\uFEFF+/, '');
}

function utf16Order(bytes: Uint8Array): Utf16 | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, the empty half of each ASCII character tells the order.
  const zeros = [0, 0];
  for (let at = bytes.indexOf(0); at >= 0; at = bytes.indexOf(0, at + 1)) zeros[at % 2]++;
  if (zeros[0] === zeros[1]) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decodeUnicode(bytes: Uint8Array, encoding: Utf16 | 'utf-8'): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function decodeWindows(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_EXTRAS[character.charCodeAt(0) - 0x80]);
}

/** A text may hold a stray control character, but no NUL and never many. */
function isBinary(text: string): boolean {
  const controls: string[] = text.match(/[^\P{Cc}\s]/gu) ?? [];
  return controls.includes('\0') || controls.length > Math.max(4, text.length / 20);
}
