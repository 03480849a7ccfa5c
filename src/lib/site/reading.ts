import type { Attachment } from 'svelte/attachments';
import * as v from 'valibot';
import { progress } from '#lib/progress/store.svelte.ts';

const BOOKMARK = v.object({ slug: v.string(), anchor: v.string() });
/** Where the learner last was. `anchor` is a heading's id, or empty at the top of the chapter. */
export type Bookmark = Readonly<v.InferOutput<typeof BOOKMARK>>;

export function bookmark(): Bookmark | null {
  const saved = progress.get('reading', 'last');
  return v.is(BOOKMARK, saved) ? saved : null;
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
