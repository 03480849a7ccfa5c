import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { configFile, configOf, CONTENT, fromPlugins } from './config.ts';
import { filesBelow, mistakeAt } from './files.ts';
import { untilChanged } from './memory.ts';
import { Mistake, noSuch } from '#lib/text/mistake.ts';
import type { ChapterPlace } from './tags/resolver.ts';

export const NAME = /^[a-z\d]+(-[a-z\d]+)*$/;
/** Where in `content/` another course is given the package's own chapters, to borrow from. */
export const LENT = 'faceup';

export interface Folder extends ChapterPlace {
  readonly number: number;
}

export interface ChapterFolder extends Folder {
  /** The folder of the part that lists it. A borrowed chapter lies elsewhere. */
  readonly part: string;
}

const byNumber = (a: Folder, b: Folder): number => a.number - b.number;

function named(folder: string): Folder {
  const [, number, slug = ''] = /^(\d+)-(.*)$/.exec(basename(folder)) ?? [];
  if (NAME.test(slug)) return { folder, slug, number: Number(number) };
  const remedy =
    'Name this folder with a number and then only a to z, digits and hyphens, as in 03-my-chapter.';
  throw new Mistake(folder, 1, remedy);
}

/** The folders with prose in a folder, by their numbers. Code can be written before its chapter is. */
function numberedFolders(parent: string, file: string): Folder[] {
  const folders = readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.') && entry.name !== LENT)
    .map(({ name }) => `${parent}/${name}`)
    .filter((folder) => filesBelow(folder).some((path) => /\.(svx|md)$/.test(path)))
    .map(named);
  const lacking = folders.find(({ folder }) => !existsSync(`${folder}/${file}`));
  if (!lacking) return folders.sort(byNumber);
  const remedy = 'This file is missing. Write it, or rename the one that stands in its place.';
  throw new Mistake(`${lacking.folder}/${file}`, 1, remedy);
}

export function partFolders(root: string): Folder[] {
  return numberedFolders(root, 'part.md');
}

function chaptersIn(root: string): ChapterFolder[] {
  return partFolders(root).flatMap(({ folder: part }) =>
    numberedFolders(part, 'index.svx').map((chapter) => ({ ...chapter, part })),
  );
}

const lentChapters = untilChanged((root) =>
  fromPlugins('chapters', root).filter(existsSync).flatMap(chaptersIn),
);

function borrowed(place: string, root: string): ChapterFolder {
  const [{ slug, number }, part] = [named(place), `${root}/${place.split('/')[0]}`];
  const fail = (remedy: string): Mistake => mistakeAt(configFile(root), place, remedy);
  const lent = lentChapters(root);
  const found = lent.find((chapter) => chapter.slug === slug);
  if (lent.length === 0) throw fail('No plug-in lends chapters. Add one that does to "plugins".');
  if (!found)
    throw fail(
      noSuch(
        'chapter to borrow called',
        slug,
        lent.map((other) => other.slug),
      ),
    );
  if (!existsSync(`${part}/part.md`)) throw fail(`There is no ${part}/part.md. Write it.`);
  return { ...found, number, part };
}

/** The chapters that are built, in order. */
export const chapterFolders = untilChanged((root): ChapterFolder[] => {
  const { borrow = [], leaveOut = [] } = configOf(root);
  const all = [...chaptersIn(root), ...borrow.map((place) => borrowed(place, root))];
  const chapters = partFolders(root)
    .flatMap(({ folder }) => all.filter(({ part }) => part === folder).sort(byNumber))
    .filter(({ slug }) => !leaveOut.includes(slug));
  for (const chapter of chapters) {
    const first = chapters.find(({ slug }) => slug === chapter.slug)!;
    if (first === chapter) continue;
    throw new Mistake(chapter.folder, 1, `${first.folder} has the same address. Rename one.`);
  }
  if (chapters.length > 0) return chapters;
  throw new Mistake(root, 1, `There is no chapter. Write ${root}/01-start/01-first/index.svx.`);
});

/** Whether a chapter of this address exists, or once did, but is not built. */
export function isLeftOut(slug: string, root = CONTENT): boolean {
  const known = [...(configOf(root).leaveOut ?? []), ...lentChapters(root).map((one) => one.slug)];
  return known.includes(slug) && !chapterFolders(root).some((chapter) => chapter.slug === slug);
}

const ownChapters = untilChanged(chaptersIn);

function isBuilt(path: string): boolean {
  const holds = ({ folder }: Folder): boolean => path.startsWith(`${folder}/`);
  if (chapterFolders(CONTENT).some(holds)) return true;
  return !path.startsWith(`${CONTENT}/${LENT}/`) && !ownChapters(CONTENT).some(holds);
}

/** Every path below a folder, but for those of chapters that are not built. */
export const courseFiles = untilChanged((folder) => filesBelow(folder).filter(isBuilt));
