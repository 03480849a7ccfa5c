import type { Token } from '#lib/editor/colouring.ts';
import { escapeHtml } from './html.ts';

function tokenHtml({ text, colour }: Token): string {
  return colour === 'plain'
    ? escapeHtml(text)
    : `<span style="color:var(--code-${colour})">${escapeHtml(text)}</span>`;
}

/** Lines of code or output as plain HTML. */
export function listingHtml(lines: readonly Token[][], caption = '', kind = 'code'): string {
  const label = caption && `<figcaption>${escapeHtml(caption)}</figcaption>`;
  const code = lines.map((tokens) => tokens.map(tokenHtml).join('')).join('\n');
  return `<figure class="book-listing ${kind}">${label}<pre tabindex="0"><code>${code}</code></pre></figure>`;
}
