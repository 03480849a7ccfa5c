import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

/** Packs `{path: content}`. Options are zip.js's, such as `password`. */
export async function zipOf(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files)) {
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return Buffer.from(await writer.close());
}
