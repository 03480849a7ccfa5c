import {
  checkSize,
  EncodingError,
  FileError,
  type FileFault,
  LARGEST_FILE,
} from '#lib/progress/envelope.ts';
import { type HandIn, readHandIn } from '#lib/progress/hand-in.ts';
import { readText } from '#lib/text/decode.ts';
import {
  Allowance,
  isZip,
  LimitError,
  listZip,
  type Packed,
  ZIP_LIMITS,
} from '#lib/progress/zip.ts';

/** A file as it was given, with the folders and zips it lay in. */
export interface Source {
  readonly path: string;
  readonly size: number;
  open(): Promise<Blob>;
}

export type Received = {
  readonly path: string;
  /** Present while the file is read in an encoding that does not fit it. */
  readonly misread?: EncodingError;
} & ({ readonly handIn: HandIn } | { readonly fault: FileFault; readonly message: string });

/** What macOS and Windows leave beside people's files. */
const LITTER = /(^|\/)(__MACOSX\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

/** Gives one result for each file, in a zip or not. A bad file is a result like any other. */
export async function* receive(source: Source, within?: Allowance): AsyncGenerator<Received> {
  const { path } = source;
  if (LITTER.test(path)) return;
  try {
    // Only by its name can a large file in a zip be told from a zip without unpacking it.
    if (within && source.size > LARGEST_FILE && !/\.zip$/i.test(path)) checkSize(source.size);
    const blob = await source.open();
    if (await isZip(blob)) return yield* receiveZip(path, blob, new Allowance(within));
    checkSize(blob.size);
    yield readFile(path, new Uint8Array(await blob.arrayBuffer()));
  } catch (error) {
    if (error instanceof LimitError && error.allowance.encloses(within)) throw error;
    yield { path, ...explain(error as Error) };
  }
}

/** Marking stores nothing, so a hand-in in the wrong encoding is taken as far as it can be read. */
export function readFile(path: string, bytes: Uint8Array, encoding?: string): Received {
  try {
    return { path, handIn: readHandIn(bytes, encoding) };
  } catch (error) {
    if (!(error instanceof EncodingError)) return { path, ...explain(error as Error) };
    try {
      const garbled = new TextEncoder().encode(readText(bytes, encoding).text);
      return { path, handIn: readHandIn(garbled), misread: error };
    } catch {
      const message = 'It is damaged, or cannot be read until its encoding is chosen.';
      return { path, fault: 'corrupt', message, misread: error };
    }
  }
}

async function* receiveZip(
  path: string,
  zip: Blob,
  allowance: Allowance,
): AsyncGenerator<Received> {
  // A Word document or a project is a zip too, and deserves one row, not one for each part.
  let strangers: Received[] | null = [];
  for await (const packed of listZip(zip, allowance)) {
    for await (const received of receive(inZip(path, packed), allowance)) {
      if (strangers && 'fault' in received && /foreign|empty/.test(received.fault)) {
        strangers.push(received);
        continue;
      }
      yield* [...(strangers ?? []), received];
      strangers = null;
    }
  }
  if (strangers?.length === 1) yield strangers[0];
  else if (strangers?.length === 0) throw new FileError('empty', 'The zip is empty.');
  else if (strangers) {
    throw new FileError('foreign', `None of the ${strangers.length} files in it is a hand-in.`);
  }
}

function inZip(path: string, packed: Packed): Source {
  const open = (): Promise<Blob> => {
    const { megabytes, bytes } = ZIP_LIMITS.inner;
    if (packed.size <= bytes) return packed.open();
    throw new FileError('oversized', `A zip in a zip may be at most ${megabytes} MB.`);
  };
  return { path: `${path}/${packed.path}`, size: packed.size, open };
}

function explain(error: Error): { fault: FileFault; message: string } {
  if (error instanceof FileError) return { fault: error.fault, message: error.message };
  return { fault: 'corrupt', message: `The file could not be read: ${error.message}` };
}
