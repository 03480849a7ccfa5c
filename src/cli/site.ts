import { existsSync, readFileSync } from 'node:fs';
import { type RequestListener, type ServerResponse, STATUS_CODES } from 'node:http';
import { join, posix } from 'node:path';
import compression from 'compression';
import send from 'send';

interface Refusal {
  readonly status: number;
  readonly headers?: Record<string, string>;
}

// A range counts the bytes of the file itself, so a part is sent as it is.
const compress = compression({
  filter: (request, response) =>
    response.statusCode !== 206 && compression.filter(request, response),
});

/** Answers requests from a folder of static files, as a static host would. */
export function serveSite(folder: string): RequestListener {
  return (request, response) => {
    const url = URL.parse(`http://localhost${request.url}`);
    if (!url) return notFound(folder, response);
    if (lacksSlash(folder, url.pathname)) {
      // A page's links are relative, so they only work from an address that ends in a slash.
      const Location = `./${posix.basename(url.pathname)}/${url.search}`;
      return void response.writeHead(308, { Location }).end();
    }
    // The browser asks each time whether a file has changed, so a rebuild needs no restart.
    response.setHeader('Cache-Control', 'no-cache');
    compress(request, response, () =>
      send(request, url.pathname, { root: folder, extensions: ['html'] })
        .on('directory', () => notFound(folder, response))
        .on('error', (refusal: Refusal) => refuse(folder, response, refusal))
        .pipe(response),
    );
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

function refuse(folder: string, response: ServerResponse, { status, headers }: Refusal): void {
  if (response.headersSent) return void response.destroy();
  // These were set for the file that will not be sent.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  if (status <= 404) return notFound(folder, response);
  response
    .writeHead(status, { ...headers, 'Content-Type': 'text/plain' })
    .end(STATUS_CODES[status]);
}

function notFound(folder: string, response: ServerResponse): void {
  const file = join(folder, '404.html');
  const page = existsSync(file) ? readFileSync(file) : 'Page not found';
  response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
}
