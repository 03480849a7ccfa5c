import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { readFromDisk, readsOf } from '#lib/sandbox/disk.ts';

const ROOT = 'node_modules/.cache/faceup';

const hash = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');

function fingerprint(folders: readonly string[]): string {
  const files = folders
    .flatMap((folder) =>
      fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, `${name}`)),
    )
    .filter((file) => !file.endsWith('.css'))
    .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
  const lines = ['package.json', ...files.sort()].map((file) => file + hash(fs.readFileSync(file)));
  return hash(lines.join('\n'));
}

const digestOf = (paths: readonly string[]): string =>
  hash(JSON.stringify(paths.map(readFromDisk)));

function readEntry(file: string): { value: unknown; paths: string[]; digest: string } | null {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    return null;
  }
}

export type Cache = <T>(key: unknown, compute: () => T | Promise<T>) => Promise<T>;

/** A cache of JSON on disk, good for the engine's code in `folders` as it is now,
 * and for each of the course's files that the work read. */
export function openCache(folders: readonly string[], root = ROOT): Cache {
  const current = fingerprint(folders);
  fs.mkdirSync(root, { recursive: true });
  for (const old of fs.readdirSync(root)) {
    if (old !== current) fs.rmSync(join(root, old), { recursive: true, force: true });
  }
  return async (key, compute) => {
    const file = join(root, current, `${hash(JSON.stringify(key))}.json`);
    const known = readEntry(file);
    if (known && known.digest === digestOf(known.paths)) return known.value as never;
    const { value, paths: all } = await readsOf(compute);
    const paths = all.filter((path) => !path.startsWith('#'));
    fs.mkdirSync(join(root, current), { recursive: true });
    fs.writeFileSync(file, JSON.stringify({ value, paths, digest: digestOf(paths) }));
    return value;
  };
}
