import type { Attachment } from 'svelte/attachments';
import { progress } from '#lib/progress/store.svelte.ts';

/** Where the learner last was. */
export interface Bookmark {
  readonly slug: string;
  /** The id of a heading, or empty at the top of the chapter. */
  readonly anchor: string;
}

export function bookmark(): Bookmark | null {
  const { slug, anchor } = Object(progress.get('reading', 'last'));
  return typeof slug === 'string' && typeof anchor === 'string' ? { slug, anchor } : null;
}

/** Keeps the bookmark at the last heading to have passed the middle of the window. */
export function noteReading(slug: string): Attachment {
  return (article) => {
    const headings = [...article.querySelectorAll('.prose > h2')];
    const note = (): void => {
      const passed = headings.findLast((one) => one.getBoundingClientRect().top < innerHeight / 2);
      progress.set('reading', 'last', { slug, anchor: passed?.id ?? '' });
    };
    // The margin reaches far above the window, so that a heading which is jumped over counts too.
    const observer = new IntersectionObserver(note, { rootMargin: '1000000px 0px -50%' });
    for (const element of [article, ...headings]) observer.observe(element);
    return () => observer.disconnect();
  };
}
