import { error } from '@sveltejs/kit';
import labs from 'virtual:course/labs';
import { quote } from '#lib/text/input-error.ts';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () =>
  [...labs.keys()].map((id) => id.split('/')).map(([chapter, name]) => ({ chapter, name }));

export const load: PageLoad = async ({ params }) => {
  const id = `${params.chapter}/${params.name}`;
  return { kit: (await labs.get(id)?.()) ?? error(404, `There is no lab ${quote(id)}.`) };
};
