import { escapeHtml } from '#lib/course/html.ts';
import { Mistake } from '#lib/text/mistake.ts';
import type { Prose, Tag } from '#lib/course/tags/resolver.ts';

/** What remark and `tagSyntax` put on a node, besides its children. */
type Parsed = Prose &
  Partial<Pick<Tag, 'name' | 'attributes' | 'line'>> & {
    text?: string;
    lang?: string;
    depth?: number;
  };

/** Markup that needs nothing more. An author's own is of the type `html`. */
const ready = (value: string): Prose => ({ type: 'ready', value });

function anchorFor(heading: string): string {
  const words = heading.replace(/<\/?[A-Z][^>]*>|['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.join('-').toLowerCase();
}

/** Makes text safe for Svelte, and makes tags of headings, fences and maths. */
export function tidyTree(root: Prose, file: string, lines: readonly string[]): Prose {
  function tidy(node: Parsed, parent: Tag | null, isInTable: boolean): Tag | Prose {
    const { type, value = '' } = node;
    const line = node.position?.start.line ?? node.line!;
    const inside = (owner: Tag | null): (Tag | Prose)[] =>
      (node.children ?? []).map((child) =>
        tidy(child as Parsed, owner, isInTable || type === 'table'),
      );
    const tag = (name: string, attributes: Tag['attributes'], text?: string): Tag => {
      const made: Tag = { type: 'tag', name, attributes, children: [], parent, line };
      return Object.assign(made, text === undefined ? { children: inside(made) } : { text });
    };

    if (type === 'text') return ready(escapeHtml(value));
    if (type === 'inlineCode') {
      return ready(`<code>${escapeHtml(isInTable ? value.replaceAll('\\|', '|') : value)}</code>`);
    }
    if (type === 'tag') return tag(node.name!, node.attributes!, node.text);
    if (type === 'inlineMath') return tag('maths', {}, value);
    if (type === 'math') return tag('maths', { display: '' }, value);
    if (type === 'code') {
      const { end } = node.position as unknown as { end: { line: number } };
      const isClosed = end.line > line && /(```|~~~)\s*$/.test(lines[end.line - 1]);
      if (!isClosed) throw new Mistake(file, line, 'Close this block with a line of ```.');
      return tag('fence', { language: node.lang ?? '' }, value);
    }
    if (type === 'heading') {
      if (node.depth! > 1)
        return tag('heading', { level: `${node.depth}`, id: anchorFor(lines[line - 1]) });
      throw new Mistake(
        file,
        line,
        'Begin a heading with ## or more. The title comes from the front matter.',
      );
    }
    return node.children ? { ...node, children: inside(parent) } : node;
  }
  return tidy(root, null, false) as Prose;
}
