import { readFrontMatter } from '#lib/course/lesson/front-matter.ts';
import type { ProjectHeading } from '#lib/notebook/projects/project.ts';
import { noSuch } from '#lib/text/mistake.ts';
import type { ProjectFolder } from './folder.ts';

/** A milestone's Markdown. */
export interface Page {
  /** The file's name, without its number. */
  readonly name: string;
  readonly file: string;
  /** The file of its tests, within the project. */
  readonly tests: string;
  readonly title: string;
  readonly task: string;
  readonly hints: readonly string[];
  readonly isChange: boolean;
}

function pageOf(folder: ProjectFolder, within: string): Page {
  const file = folder.path(within);
  const { fields, text } = readFrontMatter(file, folder.read(within), { required: ['title'] });
  // Blank lines stand in for the front matter, so that a fault keeps its line.
  const body = text.replace(/^---\n[^]*?\n---/, (front) => front.replace(/[^\n]/g, '').slice(1));
  const [task, ...hints] = body.split(/^## Hint *$/m);
  const name = within.replace(/^milestones\/(\d+-)?|\.md$/g, '');
  const isChange = Object.hasOwn(folder.spec.changes ?? {}, name);
  const tests = within.replace(/md$/, 'ts');
  return { name, file, tests, title: fields.title, task, hints, isChange };
}

export function pagesOf(folder: ProjectFolder): Page[] {
  const pages = folder.namesIn('milestones', '.md').map((within) => pageOf(folder, within));
  const names = pages.map(({ name }) => name);
  const stray = Object.keys(folder.spec.changes ?? {}).find((name) => !names.includes(name));
  if (stray) throw folder.error(stray, noSuch('milestone', stray, names));
  if (!pages[0] || pages[0].isChange) {
    throw folder.error('export', 'Begin with a milestone, such as milestones/1-start.md.');
  }
  const early = pages.find((page, at) => page.isChange && pages[at + 1]?.isChange === false);
  if (early) throw folder.error(early.name, `"${early.name}" is a change. Number it to come last.`);
  return pages;
}

export function headingOf(folder: ProjectFolder): ProjectHeading {
  const titles = pagesOf(folder).map(({ title, isChange }) => (isChange ? null : title));
  return { id: folder.id, title: folder.spec.title, titles };
}
