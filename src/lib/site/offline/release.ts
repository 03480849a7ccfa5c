/** One build of the site, as `release.json` describes it. */
export interface Release {
  readonly version: typeof VERSION;
  /** Changes whenever any file does. */
  readonly id: string;
  readonly files: readonly ReleaseFile[];
}

export interface ReleaseFile {
  /** From the top of the site. A page's path is its folder's: `lessons/war/`. */
  readonly path: string;
  readonly size: number;
  /** SHA-256, in base 64. */
  readonly hash: string;
}

export const VERSION = 1;
export const RELEASE_FILE = 'release.json';
export const WORKER_FILE = 'service-worker.js';

export function sizeOf({ files }: Release): number {
  return files.reduce((total, { size }) => total + size, 0);
}

export function urlOf(path: string, home: URL): URL {
  return new URL(path.split('/').map(encodeURIComponent).join('/'), home);
}
