import type { Files } from '#lib/editor/prepared.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import exercises from 'virtual:course/exercises';
import { readSaved } from './saved.ts';
import { substituteFiles } from './substitute.ts';

/** The learner's saved answer to `chapter/name`, as files to lay over the library. Null if none. */
export async function myFiles(id: string): Promise<Files | null> {
  const saved = readSaved(progress.get('exercise', id));
  const exercise = saved && (await exercises.get(id)?.());
  return exercise ? substituteFiles(exercise, saved.code) : null;
}
