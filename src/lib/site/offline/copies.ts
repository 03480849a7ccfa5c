// Each release that a browser keeps is a cache of its own, named for the site's folder and the release.
import { type Release, RELEASE_FILE } from './release.ts';

/** In a replaced copy, the ids of the pages that may still need it. */
export const READERS = '.readers';

const prefixOf = (home: URL): string => `faceup ${home.pathname} `;

export function copyName(home: URL, { id }: Release): string {
  return prefixOf(home) + id;
}

/** The oldest first. Other sites on the origin have caches too. */
export async function copyNames(home: URL): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefixOf(home)));
}

/** The newest release that is kept whole. Its list of files is the last thing to be saved. */
export async function keptRelease(home: URL): Promise<Release | null> {
  for (const cacheName of (await copyNames(home)).reverse()) {
    const list = await caches.match(new URL(RELEASE_FILE, home), { cacheName });
    if (list) return list.json();
  }
  return null;
}

export async function removeCopies(home: URL): Promise<void> {
  for (const name of await copyNames(home)) await caches.delete(name);
}
