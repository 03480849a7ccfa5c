import { existsSync } from 'node:fs';
import { chapterFolders } from '#lib/course/folders.ts';
import { Mistake, noSuch } from '#lib/course/mistake.ts';
import { type Manuscript, readManuscript } from './read.ts';

const SITE = 'https://site.invalid';

/** Throws at the first link that leads to no lesson, heading or page of the site. */
export function checkLinks(manuscript: Manuscript, root: string): void {
  for (const { target, line } of manuscript.links) {
    const url = new URL(target, `${SITE}/lessons/${manuscript.slug}/`);
    const remedy = url.origin === SITE && faultOf(url, root);
    if (remedy) throw new Mistake(manuscript.file, line, remedy);
  }
}

function faultOf({ pathname, hash }: URL, root: string): string | null {
  const [, page, slug = '', rest] = pathname.split('/');
  if (page !== 'lessons') {
    const exists = existsSync(`src/routes/${page}`) || existsSync(`static${pathname}`);
    return exists ? null : `Nothing is at ${pathname}. Link to a chapter as /lessons/SLUG/.`;
  }
  const chapters = chapterFolders(root);
  const chapter = chapters.find((other) => other.slug === slug);
  const slugs = chapters.map((other) => other.slug);
  if (!chapter) return noSuch('lesson', slug, slugs);
  if (rest !== '') return `Write this link as /lessons/${slug}/, with the last slash.`;
  const anchor = decodeURIComponent(hash.slice(1));
  if (!anchor) return null;
  const { anchors } = readManuscript(chapter);
  return anchors.includes(anchor) ? null : noSuch('heading', anchor, anchors);
}
