import type { HandleServerError } from '@sveltejs/kit';

/** The only servers are the build and the dev server, where an author wants the whole message. */
export const handleError: HandleServerError = ({ error, status, message }) => {
  if (status === 404) return { message };
  // Vite hangs the whole source on an error, which would push its message off the screen.
  console.error(error instanceof Error ? error.stack : error);
  return { message: error instanceof Error ? error.message : message };
};
