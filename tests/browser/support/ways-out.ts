import { once } from 'node:events';
import { createServer } from 'node:http';

/** Tries each way out, and prints whether it worked. */
export const tryWaysOut = (url) => `
const host: any = globalThis;
const url = '${url}';
const until = (target: any, success: string) =>
  new Promise((resolve, reject) => {
    target.addEventListener(success, resolve);
    target.addEventListener('error', reject);
  });
const ways: Record<string, () => unknown> = {
  fetch: () => host.fetch(url, { mode: 'no-cors' }),
  XMLHttpRequest() {
    const request = new host.XMLHttpRequest();
    request.open('GET', url, false);
    request.send();
  },
  WebSocket: () => until(new host.WebSocket(url.replace('http', 'ws')), 'open'),
  EventSource: () => until(new host.EventSource(url), 'open'),
  importScripts: () => host.WorkerGlobalScope.prototype.importScripts.call(host, url),
  // The compiler refuses import() by name. This tests the wall behind it.
  import: () => until.constructor('url', 'return import(url)')(url),
  indexedDB: () => until(host.indexedDB.open('secret'), 'success'),
  // WebKit does not refuse. It must then give a store that is not the site's.
  async caches() {
    await host.caches.open('planted');
    if (!(await host.caches.has('secret'))) throw new Error('Another store.');
  },
  localStorage: () => host.localStorage.getItem('secret'),
};
// A run ends when it has no timer left, which would cut the tries short.
const alive = setInterval(() => 0, 1);
for (const [name, way] of Object.entries(ways)) {
  try {
    await way();
    console.log(name + ' reached');
  } catch {
    console.log(name + ' blocked');
  }
}
clearInterval(alive);`;

export const WAYS_OUT =
  'fetch XMLHttpRequest WebSocket EventSource importScripts import indexedDB caches localStorage'.split(
    ' ',
  );

/** Lends `body` the origin of a server that lets anyone in, and gives the paths asked of it. */
export async function requestsDuring(body) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, {
      'access-control-allow-origin': '*',
      'content-type': 'text/javascript',
    });
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await body(`http://127.0.0.1:${server.address().port}`);
    return requests;
  } finally {
    server.close().closeAllConnections();
  }
}

/** Run in the page, which reaches all of them: so it is the sandbox that makes the difference. */
export async function reachOut(url) {
  localStorage.setItem('secret', 'kept');
  indexedDB.open('secret');
  await Promise.all([caches.open('secret'), fetch(url)]);
}
