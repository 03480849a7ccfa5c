import { copyName, READERS } from './copies.ts';
import { type Release, RELEASE_FILE, type ReleaseFile, urlOf } from './release.ts';

const AT_ONCE = 6;
const HASH = 'Faceup-Hash';

interface Watcher {
  readonly signal?: AbortSignal;
  onfile?(file: ReleaseFile): void;
}

/** Saves a whole release, or rejects. A file that is already kept is not fetched again. */
export async function download(release: Release, home: URL, watcher: Watcher = {}): Promise<void> {
  const cache = await caches.open(copyName(home, release));
  // A release that was replaced can be brought back.
  await cache.delete(new URL(READERS, home));
  const waiting = [...release.files];

  async function work(): Promise<void> {
    for (let file; (file = waiting.shift());) {
      watcher.signal?.throwIfAborted();
      const url = urlOf(file.path, home);
      const kept = await caches.match(url);
      const isSame = kept?.headers.get(HASH) === file.hash;
      await cache.put(url, isSame ? kept : await fetchFile(url, file, watcher.signal));
      watcher.onfile?.(file);
    }
  }

  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } finally {
    waiting.length = 0;
  }
  await cache.put(new URL(RELEASE_FILE, home), Response.json(release));
}

async function fetchFile(url: URL, { hash }: ReleaseFile, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { cache: 'no-cache', signal });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url.pathname}.`);
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  // Half of one release and half of another would not run.
  if (btoa(String.fromCharCode(...digest)) !== hash) {
    throw new Error(`${url.pathname} is not from this release. The site may be being updated.`);
  }
  const type = response.headers.get('Content-Type') ?? '';
  return new Response(bytes, { headers: { 'Content-Type': type, [HASH]: hash } });
}
