import { error } from '@sveltejs/kit';
import { labs } from '#lib/notebook/labs/catalogue.ts';
import { quote } from '#lib/random/input-error.ts';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () => labs.map(({ chapter, name }) => ({ chapter, name }));

export const load: PageLoad = async ({ params }) => {
  const lab = labs.find(({ chapter, name }) => chapter === params.chapter && name === params.name);
  if (!lab) error(404, `There is no lab ${quote(`${params.chapter}/${params.name}`)}.`);
  return { kit: await lab.load() };
};
