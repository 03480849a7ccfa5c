import { CODE_ENDING, withPlainBreaks } from '#lib/debugger/editing/files.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { decodeText } from '#lib/random/decode.ts';
import { InputError, quote } from '#lib/random/input-error.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import { entryFirst, pathFor } from './file-names.ts';

const TOO_BIG = 'A program’s source is limited to 1 MB.';

async function textOf(file: File): Promise<string> {
  if (!CODE_ENDING.test(file.name)) throw new InputError('Choose a .ts or .js file.');
  // UTF-16 takes twice the room of the text that it holds.
  if (file.size > 2 * LIMITS.sourceBytes + 2) throw new InputError(TOO_BIG);
  return withPlainBreaks(decodeText(new Uint8Array(await file.arrayBuffer())));
}

/** Files from disk, as one program. Throws an `InputError` that names a file it cannot take. */
export async function openFiles(chosen: readonly File[]): Promise<Files> {
  const files: Record<string, string> = {};
  for (const file of chosen) {
    try {
      const text = await textOf(file);
      files[pathFor(file.name.normalize(), Object.keys(files))] = text;
      if (new Blob(Object.values(files)).size > LIMITS.sourceBytes) throw new InputError(TOO_BIG);
    } catch (error) {
      throw new InputError(`${quote(file.name)} was not opened. ${(error as Error).message}`);
    }
  }
  return entryFirst(files);
}
