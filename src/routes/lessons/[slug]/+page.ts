import { loadLesson } from '#lib/notebook/prose/load-lesson.ts';
import type { PageLoad } from './$types';

export const load = (async ({ data }) => ({
  ...data,
  Body: (await loadLesson(data.chapter.slug))!,
})) satisfies PageLoad;
