import { CONTENT } from '#lib/course/config.ts';
import { LessonBuild } from '#lib/course/lesson/build.ts';
import type { Milestone } from '#lib/notebook/projects/project.ts';
import { Mistake } from '#lib/text/mistake.ts';
import type { Page } from './pages.ts';
import type { ProjectFolder } from './folder.ts';

/** A milestone's words as HTML. */
export async function wordsOf(
  folder: ProjectFolder,
  { file, task, hints }: Page,
): Promise<Pick<Milestone, 'task' | 'hints'>> {
  const build = new LessonBuild(folder.chapter, CONTENT, async (_, compute) => compute(), file);
  const html = await Promise.all([task, ...hints].map((text) => build.render([text])));
  if (html.some((markup) => markup.includes('<Faceup'))) {
    throw new Mistake(file, 1, 'A milestone is plain Markdown. Move its figures to the lesson.');
  }
  return { task: html[0], hints: html.slice(1) };
}
