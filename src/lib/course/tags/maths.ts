import katex from 'katex';
import { type Resolver, textOf } from './resolver.ts';

/** TeX between dollar signs. MathML needs no script, style sheet or font of ours. */
export const maths: Resolver = {
  resolve(tag) {
    const displayMode = 'display' in tag.attributes;
    const markup = katex
      .renderToString(textOf(tag), { output: 'mathml', displayMode, strict: false })
      .replace(/[{}]/g, (brace) => `&#${brace.charCodeAt(0)};`);
    return displayMode ? `<div class="scrolls" tabindex="0">${markup}</div>` : markup;
  },
};
