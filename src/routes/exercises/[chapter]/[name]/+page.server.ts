import { error } from '@sveltejs/kit';
import { waitsFor } from '#lib/course/assignments/secrets.ts';
import { exerciseFolders } from '#lib/course/exercises/folder.ts';
import { quote } from '#lib/text/input-error.ts';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  exerciseFolders().map(({ id }) => {
    const [chapter, name] = id.split('/');
    return { chapter, name };
  });

export const load: PageServerLoad = ({ params }) => {
  const wanted = `${params.chapter}/${params.name}`;
  const folder = exerciseFolders().find(({ id }) => id === wanted);
  if (!folder) error(404, `There is no exercise ${quote(wanted)}.`);
  return { heading: { ...folder.heading, waitsFor: waitsFor(folder) } };
};
