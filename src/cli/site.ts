import { existsSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join, posix } from 'node:path';
import sirv from 'sirv';

const NOT_FOUND = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Page not found</title>
<main>
<h1>Page not found</h1>
<p>The course has no page at this address. <a href="/">Go to the first page.</a></p>
</main>
`;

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
      files(request, response, () => notFound(response));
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

function notFound(response: ServerResponse): void {
  response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(NOT_FOUND);
}
