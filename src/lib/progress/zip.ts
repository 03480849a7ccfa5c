import {
  BlobReader,
  BlobWriter,
  configure,
  type Entry,
  type FileEntry,
  TextReader,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { FileError, MEGABYTE } from './envelope.ts';

configure({ useWebWorkers: false });

const limit = (megabytes: number, files: number): Limit => ({
  megabytes,
  bytes: megabytes * MEGABYTE,
  files,
});

interface Limit {
  readonly megabytes: number;
  readonly bytes: number;
  readonly files: number;
}

/** A student's own zip has a smaller limit, so that it cannot use up the class's. */
export const ZIP_LIMITS = { outer: limit(200, 10_000), inner: limit(20, 500), depth: 3 };

export interface Packed {
  readonly path: string;
  /** As the zip declares it. What really comes out is counted too. */
  readonly size: number;
  open(): Promise<Blob>;
}

export class LimitError extends FileError {
  constructor(
    readonly allowance: Allowance,
    what: string,
  ) {
    super(
      'oversized',
      `The zip unpacks past the limit of ${what}, so the rest of it was not read. Unzip it and add the files.`,
    );
  }
}

/** How much more may come out of one zip, and out of the zips around it. */
export class Allowance {
  #bytes = 0;
  #files = 0;
  readonly #depth: number;

  constructor(readonly outer?: Allowance) {
    this.#depth = outer ? outer.#depth + 1 : 1;
    if (this.#depth > ZIP_LIMITS.depth) {
      throw new FileError('oversized', `Zips are opened at most ${ZIP_LIMITS.depth} deep.`);
    }
  }

  spend(bytes: number, files: number): void {
    this.outer?.spend(bytes, files);
    const most = this.outer ? ZIP_LIMITS.inner : ZIP_LIMITS.outer;
    if ((this.#bytes += bytes) > most.bytes) throw new LimitError(this, `${most.megabytes} MB`);
    if ((this.#files += files) > most.files) {
      throw new LimitError(this, `${most.files.toLocaleString('en')} files`);
    }
  }

  encloses(other: Allowance | undefined): boolean {
    return other !== undefined && (other === this || this.encloses(other.outer));
  }
}

export async function isZip(blob: Blob): Promise<boolean> {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(await blob.slice(0, 4).text());
}

/** Lists a zip's files. Each is unpacked only when opened, and only within the allowance. */
export async function* listZip(zip: Blob, allowance: Allowance): AsyncGenerator<Packed> {
  for await (const entry of entriesOf(zip)) {
    if (entry.directory) continue;
    allowance.spend(0, 1);
    yield {
      path: pathOf(entry),
      size: entry.uncompressedSize,
      open: () => unpack(entry, allowance),
    };
  }
}

async function* entriesOf(zip: Blob): AsyncGenerator<Entry> {
  try {
    // Names are only shown, never written to, so `/` and `..` do no harm.
    yield* new ZipReader(new BlobReader(zip), {
      filenameValidation: 'tolerant',
    }).getEntriesGenerator();
  } catch {
    throw new FileError('corrupt', 'The zip is damaged or cut short. Download it again.');
  }
}

/** Many tools write UTF-8 without saying so. Any other name is read as the standard's CP437. */
function pathOf({ filename, filenameUTF8, rawFilename }: Entry): string {
  const guess = new TextDecoder().decode(rawFilename);
  return (filenameUTF8 || guess.includes('\uFFFD') ? filename : guess).replaceAll('\\', '/');
}

async function unpack(entry: FileEntry, allowance: Allowance): Promise<Blob> {
  if (entry.encrypted) throw new FileError('corrupt', 'The file is locked with a password.');
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    allowance.spend(chunk.length, 0);
    chunks.push(chunk);
  };
  try {
    await entry.getData(new WritableStream({ write }), { checkSignature: true });
  } catch (error) {
    allowance.spend(0, 0);
    throw new FileError('corrupt', `The file is damaged in the zip (${(error as Error).message}).`);
  }
  return new Blob(chunks);
}

export async function writeZip(files: Iterable<[name: string, text: string]>): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter('application/zip'));
  for (const [name, text] of files) await writer.add(name, new TextReader(text));
  return writer.close();
}
