import { CODE_ENDING, withPlainBreaks } from './files.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { type Reading, readText, whyInexact } from '#lib/text/decode.ts';
import { InputError, quote } from '#lib/text/input-error.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import { entryFirst, pathFor } from './file-names.ts';

const TOO_BIG = 'A program’s source is limited to 1 MB.';

/** A file is in another encoding than was tried. Open it again, with the one that its owner names. */
export class MisreadFile extends InputError {
  constructor(
    readonly file: File,
    readonly bytes: Uint8Array,
    reading: Reading,
  ) {
    super(`${quote(file.name)} ${whyInexact(reading)}`);
  }
}

async function textOf(file: File, encoding?: string): Promise<string> {
  if (!CODE_ENDING.test(file.name)) throw new InputError('Choose a .ts, .js or .json file.');
  // UTF-16 takes twice the room of the text that it holds.
  if (file.size > 2 * LIMITS.sourceBytes + 2) throw new InputError(TOO_BIG);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reading = readText(bytes, encoding);
  if (!reading.isExact) throw new MisreadFile(file, bytes, reading);
  return withPlainBreaks(reading.text);
}

/** Files from disk, as one program. Throws an `InputError` that names a file it cannot take. */
export async function openFiles(
  chosen: readonly File[],
  encodings?: ReadonlyMap<File, string>,
): Promise<Files> {
  const files: Record<string, string> = {};
  for (const file of chosen) {
    try {
      const text = await textOf(file, encodings?.get(file));
      files[pathFor(file.name.normalize(), Object.keys(files))] = text;
      if (new Blob(Object.values(files)).size > LIMITS.sourceBytes) throw new InputError(TOO_BIG);
    } catch (error) {
      if (error instanceof MisreadFile) throw error;
      throw new InputError(`${quote(file.name)} was not opened. ${(error as Error).message}`);
    }
  }
  return entryFirst(files);
}
