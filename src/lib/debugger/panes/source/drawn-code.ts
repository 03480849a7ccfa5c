import { indentOf, splitAt, unindented } from '#lib/debugger/views/source.ts';
import type { Token } from '#lib/editor/colouring.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import type { Site } from '#lib/trace/program.ts';

/** A line's coloured text. A step can replace every line, and a copy is far quicker than a block for each token. */
export interface DrawnCode {
  readonly nodes: DocumentFragment;
  readonly indent: number;
}

const known = remembered((_: readonly Token[]) => new Map<string, DrawnCode>());

/** `margin` is the indentation to leave out, and `site` the statement that starts here and is next. */
export function drawnCode(line: readonly Token[], margin: number, site?: Site): DrawnCode {
  // Where a line holds several steps, the one that is next is underlined.
  const isPart =
    site &&
    site.kind !== 'state' &&
    (site.kind === 'test' || site.start > line[0]?.start + indentOf(line));
  const [from, to] = isPart ? [site.start, site.end] : [0, 0];
  const [drawn, key] = [known(line), `${margin} ${from} ${to}`];
  return drawn.get(key) ?? drawn.set(key, draw(unindented(line, margin), from, to)).get(key)!;
}

function draw(tokens: readonly Token[], from: number, to: number): DrawnCode {
  const nodes = new DocumentFragment();
  for (const { text, colour, inside } of splitAt(tokens, from, to)) {
    const node =
      colour === 'plain' && !inside ? null : document.createElement(inside ? 'u' : 'span');
    if (node && colour !== 'plain') node.style.color = `var(--code-${colour})`;
    node?.append(text);
    nodes.append(node ?? text);
  }
  return { nodes, indent: indentOf(tokens) };
}
