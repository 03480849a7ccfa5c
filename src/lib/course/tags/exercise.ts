import { waitsFor } from '#lib/course/assignments/secrets.ts';
import { exerciseFolders, type Folder } from '#lib/course/exercises/folder.ts';
import { noSuch } from '#lib/text/mistake.ts';
import { hash } from '#lib/notebook/harness/hash.ts';
import { diskPath } from '#lib/sandbox/disk.ts';
import type { ChapterPlace, Resolver, Tag } from './resolver.ts';

function folderOf({ attributes: { name } }: Tag, chapter: ChapterPlace): Folder {
  const folders = exerciseFolders(chapter.folder);
  const found = folders.find((folder) => folder.name === name);
  if (found) return found;
  throw new Error(
    noSuch(
      'exercise',
      name,
      folders.map((folder) => folder.name),
    ),
  );
}

export const Exercise: Resolver = {
  required: ['name'],
  work(tag, chapter) {
    const folder = folderOf(tag, chapter);
    if (waitsFor(folder)) return null;
    return { kind: 'exercise', title: folder.spec.title, starter: hash(folder.read('starter.ts')) };
  },
  resolve(tag, lesson) {
    const folder = folderOf(tag, lesson);
    const heading = { ...folder.heading, waitsFor: waitsFor(folder) };
    const load = `${diskPath(folder.specPath)}?exercise`;
    const options = { wide: true, loaders: heading.waitsFor ? undefined : { load } };
    return lesson.island(tag, '#lib/notebook/exercises/Exercise.svelte', { heading }, options);
  },
};
