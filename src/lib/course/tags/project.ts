import { escapeHtml } from '#lib/course/html.ts';
import { type ProjectFolder, projectFolders } from '#lib/course/projects/folder.ts';
import { headingOf, pagesOf } from '#lib/course/projects/pages.ts';
import { diskPath } from '#lib/sandbox/disk.ts';
import { noSuch } from '#lib/text/mistake.ts';
import type { ChapterPlace, Lesson, Resolver, Tag } from './resolver.ts';

function folderOf({ attributes: { name } }: Tag, chapter: ChapterPlace): ProjectFolder {
  const folders = projectFolders(chapter.folder);
  const found = folders.find((folder) => folder.name === name);
  if (found) return found;
  const names = folders.map((folder) => folder.name);
  throw new Error(noSuch('project', name, names));
}

/** The tasks lie in the workbench, which neither paper nor a clicker can open. */
async function handout(folder: ProjectFolder, lesson: Lesson): Promise<string> {
  const pages = pagesOf(folder).filter(({ isChange }) => !isChange);
  const sections = pages.map(async ({ title, task }, at) => {
    const heading = `<h3>Milestone ${at + 1}: ${escapeHtml(title)}</h3>`;
    return `<section class="book-handout">${heading}${await lesson.render([task])}</section>`;
  });
  return (await Promise.all(sections)).join('\n');
}

export const Project: Resolver = {
  required: ['name'],
  work: (tag, chapter) => ({ kind: 'project', title: folderOf(tag, chapter).spec.title }),
  async resolve(tag, lesson) {
    const folder = folderOf(tag, lesson);
    const options = { wide: true, loaders: { load: `${diskPath(folder.specPath)}?project` } };
    const props = { heading: headingOf(folder) };
    const island = lesson.island(tag, '#lib/notebook/projects/Project.svelte', props, options);
    return `${island}\n${await handout(folder, lesson)}`;
  },
};
