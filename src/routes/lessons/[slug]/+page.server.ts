import { error } from '@sveltejs/kit';
import { chapters, parts } from 'virtual:course/outline';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () => chapters.map(({ slug }) => ({ slug }));

export const load = (({ params }) => {
  const index = chapters.findIndex(({ slug }) => slug === params.slug);
  if (index < 0) error(404, `There is no chapter "${params.slug}".`);
  const chapter = chapters[index];
  const { chapters: siblings, ...part } = parts.find((one) => one.chapters.includes(chapter))!;
  const [previous, next] = [chapters[index - 1], chapters[index + 1]].map(
    (other) => other && { slug: other.slug, title: other.title },
  );
  return {
    chapter,
    part: { ...part, opening: siblings[0] === chapter ? part.opening : '' },
    previous,
    next,
    crumbs: [part.title, chapter.title],
  };
}) satisfies PageServerLoad;
