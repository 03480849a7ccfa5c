import type { Chapter, Part, Work } from '#lib/course/outline.ts';

interface ListedChapter extends Pick<Chapter, 'slug' | 'number' | 'label' | 'title' | 'summary'> {
  readonly work: readonly Pick<Work, 'kind' | 'id' | 'starter'>[];
}

export interface ListedPart extends Pick<Part, 'slug' | 'title' | 'credit'> {
  readonly chapters: readonly ListedChapter[];
}

/** Only what the contents show, since a page's data is part of the script that it loads. */
export function listed({ slug, title, credit, chapters }: Part): ListedPart {
  return { slug, title, credit, chapters: chapters.map(listedChapter) };
}

function listedChapter({ slug, number, label, title, summary, work }: Chapter): ListedChapter {
  return {
    slug,
    number,
    label,
    title,
    summary,
    work: work.map(({ kind, id, starter }) => ({ kind, id, starter })),
  };
}
