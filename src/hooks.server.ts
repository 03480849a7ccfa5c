import type { Handle, HandleServerError } from '@sveltejs/kit';
import { language } from 'virtual:course/site';

export const handle: Handle = ({ event, resolve }) => {
  const root = '../'.repeat(event.url.pathname.split('/').length - 2) || './';
  // The server gives an imported picture's address from the top of the host, where the site may not be.
  const transformPageChunk = ({ html }: { html: string }): string =>
    html
      .replace('%language%', language)
      .replaceAll('="/_app/immutable/', `="${root}_app/immutable/`);
  return resolve(event, { transformPageChunk });
};

/** The only servers are the build and the dev server, where an author wants the whole message. */
export const handleError: HandleServerError = ({ error, status, message }) => {
  if (status === 404) return { message };
  // Vite hangs the whole source on an error, which would push its message off the screen.
  console.error(error instanceof Error ? error.stack : error);
  return { message: error instanceof Error ? error.message : message };
};
