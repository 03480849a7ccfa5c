import { compile } from 'mdsvex';
import { SITE_ROOT } from '#lib/course/html.ts';

/** mdsvex would take these for the start of a block, so something is put in front for a while. */
const BEFORE_LEADING_TAG = /(?<=^[ \t]*)(?=<(kbd|sub|sup|br)\b)/gm;
const SHIELD = '\uE005';

/** Markdown as HTML. A link that begins with a slash is from the top of the site. */
export async function markdown(text: string): Promise<string> {
  const shielded = dedent(text).replace(BEFORE_LEADING_TAG, SHIELD);
  const compiled = await compile(`\n${shielded}\n`, { smartypants: false, highlight: false });
  return compiled!.code
    .trim()
    .replaceAll(SHIELD, '')
    .replace(/ (href|src)="\/(?!\/)/g, ` $1="${SITE_ROOT}`)
    .replaceAll('<table>', '<div class="scrolls" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');
}

/** Takes away the indentation that all lines share, and blank lines at either end. */
export function dedent(text: string): string {
  const indents = [...text.matchAll(/^[ \t]*(?=\S)/gm)].map(([indent]) => indent.length);
  const shared = new RegExp(`^[ \\t]{0,${indents.length && Math.min(...indents)}}`, 'gm');
  return text.replace(shared, '').replace(/^\s*\n|\s+$/g, '');
}
