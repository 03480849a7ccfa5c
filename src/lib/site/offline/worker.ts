// The service worker. It answers from the copy of its own release, and keeps an older copy for as
// long as a page from that one may be open.
import { copyName, copyNames, READERS } from './copies.ts';
import { download } from './download.ts';
import { type Release, urlOf } from './release.ts';

/** publish.ts writes it above this script. */
declare const RELEASE: Release;

// TypeScript's own types for a worker cannot share a project with those for a page.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Response | Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ id: string; url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** These have their contents' hash in their names, so any copy that has one has the right one. */
const HASHED = '_app/immutable/';

const home = new URL(self.registration.scope);
const own = copyName(home, RELEASE);
const paths = new Set(RELEASE.files.map(({ path }) => path));

self.addEventListener('install', (event) => {
  event.waitUntil(download(RELEASE, home).then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  // `download` asks with "no-cache", and must hear from the server itself.
  const wantsServer = request.destination === '' && request.cache === 'no-cache';
  if (path === null || wantsServer || !['GET', 'HEAD'].includes(request.method)) return;
  if (request.mode === 'navigate') {
    event.respondWith(pageFor(request, path));
    event.waitUntil(dropUnreadCopies());
  } else if (paths.has(path) || path.startsWith(HASHED)) {
    event.respondWith(kept(path).then((response) => response ?? fetch(request)));
  }
});

function pathOf(address: string): string | null {
  if (!address.startsWith(home.href)) return null;
  try {
    return decodeURIComponent(new URL(address).pathname.slice(home.pathname.length));
  } catch {
    return null;
  }
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(urlOf(path, home), path.startsWith(HASHED) ? {} : { cacheName: own });
}

async function pageFor(request: Request, path: string): Promise<Response> {
  const folder = [`${path}/`, path.replace(/index\.html$/, '')].find((one) => paths.has(one));
  if (folder !== undefined && folder !== path) {
    // A page's links are relative, so they only work from an address that ends in a slash.
    const { search, hash } = new URL(request.url);
    return Response.redirect(urlOf(folder, home) + search + hash);
  }
  try {
    return (await kept(path)) ?? (await fetch(request));
  } catch (error) {
    const missing = paths.has(path) ? undefined : await kept('404.html');
    if (!missing) throw error;
    return new Response(missing.body, { status: 404, headers: missing.headers });
  }
}

/** Notes which pages are open when a copy is first seen replaced, and drops it once all have gone. */
async function dropUnreadCopies(): Promise<void> {
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const open = clients.filter(({ url }) => url.startsWith(home.href)).map(({ id }) => id);
  const names = await copyNames(home);
  const note = new URL(READERS, home);
  if (self.registration.installing) return;
  for (const cacheName of names.slice(0, Math.max(names.indexOf(own), 0))) {
    const readers: string[] | undefined = await (await caches.match(note, { cacheName }))?.json();
    if (!readers) await (await caches.open(cacheName)).put(note, Response.json(open));
    else if (!readers.some((id) => open.includes(id))) await caches.delete(cacheName);
  }
}
