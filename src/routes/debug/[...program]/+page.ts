import { error } from '@sveltejs/kit';
import programs from 'virtual:course/programs';
import { quote } from '#lib/text/input-error.ts';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () => [...programs.keys()].map((program) => ({ program }));

export const load: PageLoad = ({ params }) => {
  const name = params.program.replace(/\/$/, '');
  return { name, load: programs.get(name) ?? error(404, `There is no program ${quote(name)}.`) };
};
