import { escapeHtml } from '#lib/course/html.ts';
import { blocksOf } from './blocks.ts';
import { type BuiltLesson, type Placement, PLACEMENT } from './build.ts';

/**
 * Wraps each scene: a figure and the blocks after it, through the last that links to its moments.
 * A scene stops short of a heading or an island, so no anchor and no work goes under its figure.
 */
export function withScenes({ html, placements }: BuiltLesson): string {
  const blocks = blocksOf(html);
  const placedIn = (block: string): Placement[] =>
    [...block.matchAll(PLACEMENT)].map(([, index]) => placements[Number(index)]);
  const interrupts = (block: string): boolean =>
    /<h[23] /.test(block) || placedIn(block).some(({ id, wide }) => id || wide);

  function sceneAt(start: number): string[] {
    const isBare = blocks[start].replace(PLACEMENT, '').trim() === '';
    const id = isBare && placedIn(blocks[start])[0]?.id;
    if (!id) return [];
    const end = blocks.findIndex((block, at) => at > start && interrupts(block));
    const reach = blocks.slice(start, end < 0 ? undefined : end);
    return reach.slice(0, reach.findLastIndex((block) => linksTo(id, block)) + 1);
  }

  let wrapped = '';
  for (let at = 0; at < blocks.length;) {
    const scene = sceneAt(at);
    wrapped += scene.length > 0 ? `<div class="book-scene">${scene.join('')}</div>` : blocks[at];
    at += Math.max(scene.length, 1);
  }
  return wrapped;
}

function linksTo(id: string, block: string): boolean {
  return block.includes(`data-moment="${escapeHtml(`{"debugger":${JSON.stringify(id)}`)}`);
}
