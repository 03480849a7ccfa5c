import { type Colouring, colouredLines } from '#lib/editor/colouring.ts';
import { escapeHtml } from './html.ts';

export interface Listing {
  readonly text: string;
  readonly colouring?: Colouring;
  readonly caption?: string;
}

/** Code or output as plain HTML. */
export function listingHtml({ text, colouring = [], caption }: Listing): string {
  const lines = colouredLines(text, colouring).map((tokens) =>
    tokens
      .map(({ text, colour }) =>
        colour === 'plain'
          ? escapeHtml(text)
          : `<span class="${colour}">${escapeHtml(text)}</span>`,
      )
      .join(''),
  );
  const label = caption ? `<figcaption>${escapeHtml(caption)}</figcaption>` : '';
  const code = `<pre tabindex="0"><code>${lines.join('\n')}</code></pre>`;
  return `<figure class="listing">${label}${code}</figure>`;
}
