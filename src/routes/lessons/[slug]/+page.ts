import type { Component } from 'svelte';
import type { PageLoad } from './$types';

const bodies = import.meta.glob<Component>('/content/*/*/index.svx', { import: 'default' });

export const load = (async ({ data }) => {
  const ending = new RegExp(`/\\d+-${data.chapter.slug}/index\\.svx$`);
  const file = Object.keys(bodies).find((path) => ending.test(path))!;
  return { ...data, Body: await bodies[file]() };
}) satisfies PageLoad;
