import type { Snippet } from 'svelte';
import type { Room } from '#lib/debugger/arrangement.ts';
import type { PaneName } from '#lib/debugger/panes.ts';

/** A pane that the page around a workbench adds, such as an exercise's task. It may replace one of the run's. */
export interface AddedPane {
  readonly title: string;
  readonly content: Snippet;
  /** It goes under the editor, and not beside it. */
  readonly isBelow?: boolean;
}

const BELOW: readonly PaneName[] = [
  'output',
  'bench',
  'variables',
  'stack',
  'watches',
  'breakpoints',
];
/** In the order in which they come to the front. */
const PICTURES: readonly PaneName[] = ['table', 'chart', 'objects', 'classes', 'calls'];

/** The tabs under the editor, and those beside it. With no room beside it, all are under it. */
export function groupsOf(
  available: readonly PaneName[],
  added: Readonly<Record<PaneName, AddedPane>>,
  room: Room,
): { below: PaneName[]; beside: PaneName[] } {
  const among = (names: readonly PaneName[]): PaneName[] =>
    names.filter((name) => available.includes(name) && !Object.hasOwn(added, name));
  const others = available.filter((name) => ![...BELOW, ...PICTURES, 'source'].includes(name));
  const own = Object.keys(added);
  const below = [...own.filter((name) => added[name].isBelow), ...among(BELOW)];
  const beside = [...own.filter((name) => !added[name].isBelow), ...among(PICTURES), ...others];
  if (room !== 'narrow') return { below, beside };
  return {
    below: [...new Set([...own, beside[0], ...below.slice(0, 2), ...beside, ...below])],
    beside: [],
  };
}
