import { readdirSync, readFileSync } from 'node:fs';
import { escapeHtml } from '#lib/course/html.ts';
import { type Resolver, textOf } from './resolver.ts';

const FOLDERS = ['debugger', 'editor', 'notebook', 'table', 'diagrams', 'games', 'site'];
const COMMENT = /\/\*[^]*?\*\/|<!--[^]*?-->|^\s*\/\/.*/gm;
/** A capitalised phrase that is the whole of a string, or of an element's text. */
const LABEL = /(?<=['"`>}][\s‹]*)[A-Z][^'"`<>{}$]*?(?=[\s›]*['"`<{$])/g;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function labelsInSource(): string[] {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(`src/lib/${folder}`, { recursive: true }).map(
      (name) => `src/lib/${folder}/${name}`,
    ),
  );
  const labels = files
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .flatMap((file) => readFileSync(file, 'utf8').replace(COMMENT, '').match(LABEL) ?? []);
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
