import type { Resolver } from './resolver.ts';

/** `## A heading`, which is a link to itself. */
export const heading: Resolver = {
  async resolve({ attributes: { level, id }, children }, lesson) {
    const title = await lesson.render(children, { inline: true });
    return `<h${level} id="${id}"><a href="#${id}">${title}</a></h${level}>`;
  },
};
