import { escapeHtml } from '#lib/course/html.ts';
import { type Prose, within } from '#lib/course/tags/resolver.ts';

const ISLAND = /^<FaceupIsland id="([^"]+)"/;
/** An author's own markup may open or close an element, which a scene must not straddle. */
const INTERRUPTS = /<h\d |<FaceupIsland |^<!--line |^<(script|style|svelte:)/;

const markupOf = (block: Prose): string =>
  within(block)
    .map((node) => (node as Prose).value ?? '')
    .join('');

function linksTo(id: string, markup: string): boolean {
  return markup.includes(`data-moment="${escapeHtml(`{"debugger":${JSON.stringify(id)}`)}`);
}

/**
 * Wraps each scene: a figure and the blocks after it, through the last that links to its moments.
 * A scene stops short of a heading or an island, so no anchor and no work goes under its figure.
 */
export function withScenes(blocks: readonly Prose[]): Prose[] {
  const markup = blocks.map(markupOf);
  const wrapped = blocks.map((block) => [block]);
  blocks.forEach(({ type }, start) => {
    const [, id] = (type === 'html' && ISLAND.exec(markup[start])) || [];
    const end = markup.findIndex((other, at) => at > start && INTERRUPTS.test(other));
    const reach = id ? markup.slice(start + 1, end < 0 ? undefined : end) : [];
    const length = reach.findLastIndex((other) => linksTo(id, other)) + 1;
    if (length === 0) return;
    wrapped[start].unshift({ type: 'html', value: '<div class="book-scene">' });
    wrapped[start + length].push({ type: 'html', value: '</div>' });
  });
  return wrapped.flat();
}
