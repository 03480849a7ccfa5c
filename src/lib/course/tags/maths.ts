import katex from 'katex';
import { type Resolver, textOf } from './resolver.ts';

/** TeX between dollar signs. */
export const maths: Resolver = {
  resolve(tag, lesson) {
    const displayMode = 'display' in tag.attributes;
    const html = katex.renderToString(textOf(tag), { displayMode, strict: false });
    const isFirst = lesson.tags.find(({ name }) => name === tag.name) === tag;
    const markup = lesson.still('#lib/notebook/prose/Maths.svelte', { html, isFirst });
    return displayMode ? `<div class="scrolls" tabindex="0">${markup}</div>` : markup;
  },
};
