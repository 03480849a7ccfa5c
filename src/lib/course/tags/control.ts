import { filesBelow } from '#lib/course/files.ts';
import { textAt } from '#lib/course/find.ts';
import { escapeHtml } from '#lib/course/html.ts';
import { type Resolver, textOf } from './resolver.ts';

const FOR_THE_BUILD = /^src\/lib\/(course|trace|sandbox)\//;
const COMMENT = /\/\*[^]*?\*\/|<!--[^]*?-->|^\s*\/\/.*/gm;
/** A capitalised phrase that is the whole of a string, or of an element's text. */
const LABEL = /(?<=['"`>}][\s‹]*)[A-Z][^'"`<>{}$]*?(?=[\s›]*['"`<{$])/g;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function labelsInSource(): string[] {
  const labels = filesBelow('src/lib')
    .filter((file) => /\.(ts|svelte)$/.test(file) && !FOR_THE_BUILD.test(file))
    .flatMap((file) => textAt(file).replace(COMMENT, '').match(LABEL) ?? []);
  return [...new Set(labels.map(tidy))];
}

/** The name of a button or a pane, which the site's source must hold as a label. */
export const Control: Resolver = {
  inline: true,
  holds: 'text',
  async resolve(tag, lesson) {
    const name = tidy(textOf(tag));
    const labels = await lesson.cached('labels', labelsInSource);
    if (labels.includes(name)) return `<span class="control">${escapeHtml(name)}</span>`;
    const opening = name.split(' ')[0].toLowerCase();
    const near = labels.filter(
      (label) => label.length < 25 && label.toLowerCase().startsWith(opening),
    );
    const hint =
      near.length > 0 ? `Is it one of: ${near.join(', ')}?` : 'Copy its name from the page.';
    throw new Error(`No control is named "${name}". ${hint}`);
  },
};
