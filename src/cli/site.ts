import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join, posix } from 'node:path';
import sirv from 'sirv';

/** Answers requests from a folder of static files, as a static host would. */
export function serveSite(folder: string): RequestListener {
  // `dev` looks files up on each request, so a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const url = URL.parse(`http://localhost${request.url}`);
    if (url && lacksSlash(folder, url.pathname)) {
      // A page's links are relative, so they only work from an address that ends in a slash.
      response
        .writeHead(308, { Location: `./${posix.basename(url.pathname)}/${url.search}` })
        .end();
    } else {
      files(request, response, () => notFound(folder, response));
    }
  };
}

function lacksSlash(folder: string, path: string): boolean {
  try {
    return !path.endsWith('/') && existsSync(join(folder, decodeURI(path), 'index.html'));
  } catch {
    // A broken percent escape names no page.
    return false;
  }
}

function notFound(folder: string, response: ServerResponse): void {
  const file = join(folder, '404.html');
  const page = existsSync(file) ? readFileSync(file) : 'Page not found';
  response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
}
