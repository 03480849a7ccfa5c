import { readdirSync } from 'node:fs';

/** The address of every page in the built site. */
export const PAGES = readdirSync('build', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(^|\/)index\.html$/.test(path))
  .map((path) => path.replace(/index\.html$/, ''))
  .sort();

export const LESSONS = PAGES.filter((address) => address.startsWith('lessons/'));
