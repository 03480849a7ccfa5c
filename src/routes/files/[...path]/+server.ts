// Pictures and other files that lie beside a lesson. The site has only those that something names.
import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { error } from '@sveltejs/kit';
import { lookup } from 'mrmime';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = async () =>
  (await import('virtual:course/files')).default.map((path) => ({ path }));

export const GET: RequestHandler = async ({ params }) => {
  const file = `content${posix.join('/', params.path.replaceAll('\\', '/'))}`;
  const bytes = await readFile(file).catch(() => error(404, `There is no file ${file}.`));
  return new Response(bytes, { headers: { 'Content-Type': lookup(file) ?? 'text/plain' } });
};
