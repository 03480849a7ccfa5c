import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { publish } from '#lib/site/offline/publish.ts';
import { test as base } from './test.ts';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const PATH = '/~teacher/autumn%20term/';

async function listen(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { port: server.address().port, stop };
}

/** The built site in a folder deep inside a server that knows nothing but files. */
async function openHost() {
  const host = { folder: 'build', asked: [], missed: [], onrequest: async () => {} };
  const { port, stop } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = decodeURI(pathname.slice(PATH.length));
    const file = join(host.folder, pathname.endsWith('/') ? `${path}index.html` : path);
    host.asked.push(path);
    const body = await host.onrequest(path);
    if (pathname.startsWith(PATH) && fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' });
      response.end(body ?? fs.readFileSync(file));
    } else {
      host.missed.push(pathname);
      response.writeHead(404).end();
    }
  });
  return Object.assign(host, { url: `http://127.0.0.1:${port}${PATH}`, stop });
}

/** Makes a later release, in which every script has a new name and every page says so. */
export async function secondRelease(folder) {
  const files = fs
    .readdirSync('build', { recursive: true })
    .filter((name) => fs.statSync(join('build', name)).isFile());
  const scripts = files.filter((name) => /immutable.*\.js$/.test(name));
  const names = new Set(scripts.map((name) => basename(name)));
  const rename = (text) =>
    text.replace(/(?<=[/"'`])[\w.-]+\.js\b/g, (name) => (names.has(name) ? `2-${name}` : name));
  for (const name of files) {
    const target = rename(join(folder, name));
    const bytes = fs.readFileSync(join('build', name));
    const text = /\.(js|html)$/.test(name) && rename(`${bytes}`);
    fs.mkdirSync(join(target, '..'), { recursive: true });
    const page = name.endsWith('.html') && text.replace('<html', '<html data-second');
    fs.writeFileSync(target, page || text || bytes);
  }
  await publish(folder);
  return folder;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  async host({}, use) {
    const host = await openHost();
    await use(host);
    host.stop();
  },
  /** Opens a page of another site, which holds this HTML. */
  async visitOtherSite({ page }, use) {
    let html = '';
    const { port, stop } = await listen((_, response) =>
      response.writeHead(200, { 'Content-Type': TYPES['.html'] }).end(html),
    );
    await use((body) => {
      html = `<!doctype html><title>Week 3</title><link rel="icon" href="data:,">${body}`;
      return page.goto(`http://localhost:${port}/`);
    });
    stop();
  },
});
