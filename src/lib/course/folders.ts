import { existsSync, readdirSync } from 'node:fs';
import { Mistake } from './mistake.ts';
import type { ChapterPlace } from './tags/resolver.ts';

export const CONTENT = 'content';
export const NAME = /^[a-z\d]+(-[a-z\d]+)*$/;

export interface Folder extends ChapterPlace {
  readonly number: number;
}

/** Code can be written and tested before its chapter is. */
function hasProse(folder: string): boolean {
  return readdirSync(folder, { recursive: true }).some((name) => /\.(svx|md)$/.test(`${name}`));
}

/** The folders in a folder, in the order of their numbers. Each that has prose holds `file`. */
export function numberedFolders(parent: string, file: string): Folder[] {
  return readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .filter(({ name }) => hasProse(`${parent}/${name}`))
    .map(({ name }) => {
      const folder = `${parent}/${name}`;
      const [, number, slug = ''] = /^(\d+)-(.*)$/.exec(name) ?? [];
      if (!NAME.test(slug)) {
        const remedy = 'Name this folder with a number and small letters, such as 03-my-chapter.';
        throw new Mistake(folder, 1, remedy);
      }
      if (existsSync(`${folder}/${file}`)) return { folder, slug, number: Number(number) };
      throw new Mistake(
        `${folder}/${file}`,
        1,
        'This file is missing. Write it, or rename the one that stands in its place.',
      );
    })
    .sort((a, b) => a.number - b.number);
}

export function partFolders(root: string): Folder[] {
  return numberedFolders(root, 'part.md');
}

export function chapterFolders(root: string): Folder[] {
  const chapters = partFolders(root).flatMap(({ folder }) => numberedFolders(folder, 'index.svx'));
  for (const chapter of chapters) {
    const first = chapters.find(({ slug }) => slug === chapter.slug)!;
    if (first === chapter) continue;
    throw new Mistake(chapter.folder, 1, `${first.folder} has the same address. Rename one.`);
  }
  return chapters;
}
