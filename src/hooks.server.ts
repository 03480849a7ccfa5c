import type { Handle, HandleServerError } from '@sveltejs/kit';

// So that a stack names an author's own component.
process.setSourceMapsEnabled(true);

export const handle: Handle = async ({ event, resolve }) => {
  // Imported here, a mistake in the config reaches `handleError`.
  const { language } = await import('virtual:course/site');
  const root = '../'.repeat(event.url.pathname.split('/').length - 2) || './';
  // The server gives an imported picture's address from the top of the host, where the site may not be.
  const transformPageChunk = ({ html }: { html: string }): string =>
    html
      .replace('%language%', language)
      .replaceAll('="/_app/immutable/', `="${root}_app/immutable/`);
  return resolve(event, { transformPageChunk });
};

/** The only servers are the build and the dev server, where an author wants the whole message. */
export const handleError: HandleServerError = ({ error, event, status, message }) => {
  if (status === 404 || !(error instanceof Error)) return { message };
  const told = error.message.replace(/\S*\/\.faceup\//g, '');
  const [, file, line] = /\b(content\/[^\n:]+\.(?:svelte|ts)):(\d+)/.exec(error.stack!) ?? [];
  const place = file ? `${file}:${line}` : `While drawing ${event.url.pathname}`;
  const remedy =
    'Pages are also drawn ahead, with no browser: use one only inside $effect or onMount.';
  const whole = /^content\S*:\d/.test(told)
    ? told
    : `${place}: ${told}${/^(window|document|localStorage) is not/.test(told) ? `. ${remedy}` : ''}`;
  // Vite hangs the whole source on an error, which would push its message off the screen.
  console.error(whole.startsWith('content') ? whole : error.stack);
  return { message: whole };
};
