import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { CONTENT, fromPlugins } from '#lib/course/config.ts';
import { chapterFolders, isLeftOut } from '#lib/course/folders.ts';
import { noSuch } from '#lib/text/mistake.ts';
import type { ChapterPlace } from '#lib/course/tags/resolver.ts';
import { readManuscript } from './read.ts';

const SITE = 'https://site.invalid';
const BY_CHAPTER = ['lessons', 'exercises', 'labs', 'debug'];

/** Where an address in a lesson leads. `file` is one that lies beside the lesson. */
export type Target = 'elsewhere' | 'page' | 'file' | 'left out';

/** Throws an `Error` that says the remedy if the address leads nowhere. `course` is a folder. */
export async function targetOf(
  address: string,
  from: ChapterPlace,
  course: string,
): Promise<Target> {
  const base = from.folder === course ? `${SITE}/` : `${SITE}/lessons/${from.slug}/`;
  const url = URL.parse(address, base);
  if (url?.origin !== SITE || address.includes('{')) return 'elsewhere';
  if (/^(?!\/)[^?#]*\.\w+($|[?#])/.test(address)) {
    const name = fileIn(address);
    if (name.endsWith('.svx'))
      throw new Error('Link to a chapter as /lessons/SLUG/, not to its file.');
    const path = posix.join(from.folder, name);
    if (path.startsWith(`${course}/`) && existsSync(path)) return 'file';
    if (existsSync(`static${decodeURI(url.pathname)}`)) return 'page';
    throw new Error(`There is no file "${name}" beside this lesson. Put it in ${from.folder}/.`);
  }
  const [, page, slug = '', rest] = url.pathname.split('/');
  if (BY_CHAPTER.includes(page) && (page !== 'debug' || rest) && isLeftOut(slug, course))
    return 'left out';
  if (page === 'lessons') await checkLesson(url, course);
  else checkPage(decodeURI(url.pathname), page);
  return 'page';
}

const fileIn = (address: string): string => decodeURI(address.replace(/[?#].*/, ''));

/** Where the site keeps a file that a lesson names, with its name and its neighbours as they were. */
export function addressOfFile(address: string, { folder }: ChapterPlace, course: string): string {
  const path = posix.relative(course, posix.join(folder, fileIn(address)));
  return `files/${encodeURI(path)}${/[?#].*/.exec(address)?.[0] ?? ''}`;
}

/** The files that a built lesson names, from the course's folder. */
export function filesNamedIn(component: string): string[] {
  return [...component.matchAll(/="(?:\.\.\/\.\.|\.)\/files\/([^"]+)/g)].map(([, path]) =>
    fileIn(path),
  );
}

/** What a page, script or style sheet among those files names in turn. */
export function filesNamedBy(path: string): string[] {
  const text = /\.(html|m?js|css)$/.test(path) ? readFileSync(`${CONTENT}/${path}`, 'utf8') : '';
  return [...text.matchAll(/["'(]([^"'()\n:]+\.\w+)["')]/g)]
    .map(([, name]) => posix.join(path, '..', name))
    .filter((next) => !next.startsWith('..') && existsSync(`${CONTENT}/${next}`));
}

function checkPage(path: string, page: string): void {
  const isAdded = fromPlugins('pages').some((added) => added.path === `/${page}/`);
  if (isAdded || existsSync(`src/routes/${page}`) || existsSync(`static${path}`)) return;
  throw new Error(`Nothing is at ${path}. Link to a chapter as /lessons/SLUG/.`);
}

async function checkLesson({ pathname, hash }: URL, course: string): Promise<void> {
  const [, , slug = '', rest] = pathname.split('/');
  const chapters = chapterFolders(course);
  const chapter = chapters.find((other) => other.slug === slug);
  if (!chapter) {
    const remedy = noSuch(
      'lesson',
      slug,
      chapters.map((other) => other.slug),
    );
    throw new Error(
      `${remedy} If you have dropped it, list it under "leaveOut" in course.config.ts.`,
    );
  }
  if (rest !== '') throw new Error(`Write this link as /lessons/${slug}/, with the last slash.`);
  const anchor = decodeURIComponent(hash.slice(1));
  const anchors = anchor ? (await readManuscript(chapter.folder)).anchors : [''];
  if (!anchors.includes(anchor)) throw new Error(noSuch('heading', anchor, anchors));
}
