import type { Files } from '#lib/editor/prepared.ts';
import { InputError } from '#lib/text/input-error.ts';
import { areFiles, MOST_FILES, withPlainBreaks } from './files.ts';

const VERSION = 1;
const START = '#code=';
/** Room for a program at its limit of 1 MB, with the escapes of JSON. */
export const MOST_UNPACKED_BYTES = 2_000_000;

const DAMAGED =
  'The code in this link is damaged or cut short. Ask for the link again, and copy all of it.';
const NEWER = 'This link was made by a newer version of Faceup, so its code cannot be read here.';
const LIMIT = `A link holds at most 2 MB of code, in ${MOST_FILES} files.`;

export function holdsCode(fragment: string): boolean {
  return fragment.startsWith(START);
}

/** `#code=1.…`, as docs/playground.md describes. Throws an `InputError` if it would be too big. */
export async function writeLink(files: Files): Promise<string> {
  const json = new Blob([JSON.stringify({ files })]);
  if (json.size > MOST_UNPACKED_BYTES || Object.keys(files).length > MOST_FILES) {
    throw new InputError(`This program is too big to share. ${LIMIT}`);
  }
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  return `${START}${VERSION}.${toBase64Url(new Uint8Array(await packed.arrayBuffer()))}`;
}

/** Throws an `InputError` that says what is wrong with the link. */
export async function readLink(fragment: string): Promise<Files> {
  // Mail programs break long lines, and take in the punctuation after a link.
  const tidy = fragment.replace(/\s|%(20|0A|0D)/gi, '');
  const [, version, body] = /^#code=(\d+)\.([\w-]*)/.exec(tidy) ?? [];
  if (Number(version) > VERSION) throw new InputError(NEWER);
  const files = Number(version) === VERSION ? await unpack(body) : undefined;
  const entries = areFiles(files) ? Object.entries(files) : [];
  if (entries.length === 0) throw new InputError(DAMAGED);
  if (entries.length > MOST_FILES) throw tooBig();
  return Object.fromEntries(entries.map(([path, text]) => [path, withPlainBreaks(text)]));
}

function tooBig(): InputError {
  return new InputError(`This link is too big to open. ${LIMIT}`);
}

async function unpack(body: string): Promise<unknown> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    if ((size += chunk.length) > MOST_UNPACKED_BYTES) throw tooBig();
    chunks.push(chunk);
  };
  try {
    const unpacked = trickle(fromBase64Url(body)).pipeThrough(new DecompressionStream('deflate'));
    await unpacked.pipeTo(new WritableStream({ write }));
    return JSON.parse(await new Blob(chunks).text()).files;
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
}

/** A browser unpacks each chunk whole, so only small chunks let the limit act in time. */
function trickle(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(offset, (offset += 1024)));
    },
  });
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
