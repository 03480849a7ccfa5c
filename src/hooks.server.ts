import type { HandleServerError } from '@sveltejs/kit';

/** The only servers are the build and the dev server, where an author wants the whole message. */
export const handleError: HandleServerError = ({ error, status, message }) => {
  if (status === 404) return { message };
  console.error(error);
  return { message: error instanceof Error ? error.message : message };
};
