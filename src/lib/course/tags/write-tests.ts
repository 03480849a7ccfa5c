import { exerciseFolders } from '#lib/course/exercises/folder.ts';
import { Exercise } from './exercise.ts';
import type { Resolver } from './resolver.ts';

/** An exercise whose answer is a file of tests. */
export const WriteTests: Resolver = {
  ...Exercise,
  resolve(tag, lesson) {
    const { name } = tag.attributes;
    const folder = exerciseFolders(lesson.folder).find((one) => one.name === name);
    if (folder && !folder.writeTests) {
      throw new Error(`"${name}" names no subject to test. Add one, or write <Exercise>.`);
    }
    return Exercise.resolve(tag, lesson);
  },
};
