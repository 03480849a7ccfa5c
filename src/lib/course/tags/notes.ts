import { escapeHtml } from '#lib/course/html.ts';
import type { Resolver } from './resolver.ts';

function note(kind: string, label: string): Resolver {
  return {
    optional: ['title'],
    holds: 'markdown',
    async resolve({ attributes, children }, lesson) {
      const title = escapeHtml([label, attributes.title].filter(Boolean).join(': ') || 'Aside');
      const body = await lesson.render(children);
      return `<div class="book-note ${kind}" role="note"><p class="label">${title}</p>${body}</div>`;
    },
  };
}

export const Aside = note('aside', '');
export const InJava = note('java', 'In Java');
export const Flaw = note('flaw', 'A flaw in the original');
