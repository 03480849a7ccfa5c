import { colouredLines, type Token } from '#lib/editor/colouring.ts';
import { highlight } from '#lib/editor/highlight.ts';
import { fromPlugins } from './config.ts';
import { findDeclaration } from './declarations.ts';
import { textAt } from './find.ts';
import { listingHtml } from './listing.ts';

/** Some declarations of a file, or all of it. They are coloured in place, where the grammar works. */
export function snippetHtml(path: string, names: readonly string[]): string {
  const text = textAt(path);
  const all = colouredLines(text, highlight(text));
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length - 1;
  const pieces = names.map((name) => {
    const { start, end } = findDeclaration(text, name);
    return dedented(all.slice(lineAt(start), lineAt(end) + 1));
  });
  const lines = names.length > 0 ? pieces.flatMap((piece) => [[], ...piece]).slice(1) : all;
  const home = [...fromPlugins('programs'), '#lib'].find((base) => path.startsWith(`${base}/`));
  const inChapter = path.replace(/^.*?\/\d+-[^/]+\/\d+-[^/]+\/(programs\/)?/, '');
  return listingHtml(lines, home ? path.slice(home.length + 1) : inChapter);
}

function dedented(lines: readonly Token[][]): Token[][] {
  const indent = lines[0]
    .map(({ text }) => text)
    .join('')
    .search(/\S/);
  return lines.map((tokens) =>
    tokens.map((token) => {
      const excess = Math.max(0, indent - (token.start - tokens[0].start));
      return { ...token, text: token.text.replace(new RegExp(`^\\s{0,${excess}}`), '') };
    }),
  );
}
