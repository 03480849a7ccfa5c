import * as v from 'valibot';

export const VERSION = 1;
export const RELEASE_FILE = 'release.json';
export const WORKER_FILE = 'service-worker.js';

const FILE = v.object({
  /** From the top of the site. A page's path is its folder's: `lessons/war/`. */
  path: v.string(),
  size: v.number(),
  /** SHA-256, in base 64. */
  hash: v.string(),
});
export type ReleaseFile = Readonly<v.InferOutput<typeof FILE>>;

const RELEASE = v.object({ version: v.literal(VERSION), id: v.string(), files: v.array(FILE) });
/** One build of the site, as `release.json` describes it. `id` changes whenever any file does. */
export type Release = Readonly<v.InferOutput<typeof RELEASE>>;

export const isRelease = (value: unknown): value is Release => v.is(RELEASE, value);

export function sizeOf({ files }: Release): number {
  return files.reduce((total, { size }) => total + size, 0);
}

export function urlOf(path: string, home: URL): URL {
  return new URL(path.split('/').map(encodeURIComponent).join('/'), home);
}
