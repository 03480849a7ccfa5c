import { PLACEMENT } from './build.ts';

const TAG = /<(?<closes>\/?)(?<name>[a-z][\w-]*)(?:"[^"]*"|[^">])*>/;
const TOKEN = new RegExp(`${TAG.source}|${PLACEMENT.source}`, 'g');
const VOID = new Set(['br', 'col', 'hr', 'img', 'input', 'wbr']);

/** Cuts a lesson's HTML after each outermost element or component. Joined, they are the HTML. */
export function blocksOf(html: string): string[] {
  const blocks: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: token, groups, index } of html.matchAll(TOKEN)) {
    const { closes, name } = groups!;
    if (name && !VOID.has(name) && !token.endsWith('/>')) depth += closes ? -1 : 1;
    if (depth !== 0) continue;
    blocks.push(html.slice(start, index + token.length));
    start = index + token.length;
  }
  return start < html.length ? [...blocks, html.slice(start)] : blocks;
}
