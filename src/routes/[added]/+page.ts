import { error } from '@sveltejs/kit';
import pages from 'virtual:course/pages';
import { pages as listed } from 'virtual:course/site';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () =>
  [...pages.keys()].map((path) => ({ added: path.slice(1, -1) }));

export const load: PageLoad = async ({ params }) => {
  const path = `/${params.added}/`;
  const Page = (await pages.get(path)?.()) ?? error(404, 'Not Found');
  return { Page, title: listed.find((page) => page.path === path)!.title };
};
