import type { Exhibit } from './exhibit.ts';
import { PANE_NAMES, type PaneName } from './panes.ts';

/** In `tall`, the first group fills the left side and the other two share the right. */
export type Shape = 'one' | 'two' | 'tall' | 'four';

/** Panes in groups of tabs, and how the groups lie. */
export interface Arrangement {
  readonly shape: Shape;
  readonly groups: readonly (readonly PaneName[])[];
}

export type Room = 'narrow' | 'wide' | 'projector';

/** The panes that have something to show for a program. */
export function panesOf({ program, setup, classes }: Exhibit): PaneName[] {
  const applies: Partial<Record<PaneName, boolean>> = {
    table: !!setup?.table,
    card: !!setup?.table,
    chart: !!program.machine,
    classes: typeof classes === 'function' || classes.boxes.length > 0,
  };
  return PANE_NAMES.filter((name) => applies[name] ?? true);
}

const BESIDE_A_TABLE: PaneName[][] = [
  ['table'],
  ['source'],
  ['chart', 'output', 'classes', 'calls'],
  ['variables', 'objects', 'stack', 'watches', 'breakpoints', 'card'],
];
const BESIDE_A_GAME_IN_PLAY: PaneName[][] = [['table'], ['source'], BESIDE_A_TABLE.slice(2).flat()];
const WITHOUT_A_TABLE: PaneName[][] = [
  ['source'],
  ['chart', 'objects', 'classes', 'calls'],
  ['variables', 'stack', 'watches', 'breakpoints', 'card'],
  ['output'],
];

const SHAPES: Shape[] = ['one', 'two', 'tall', 'four'];

export function arrange(panes: readonly PaneName[], room: Room, isPlayable: boolean): Arrangement {
  const groups = groupsOf(panes, room, isPlayable)
    .map((group) => group.filter((name) => panes.includes(name)))
    .filter((group) => group.length > 0);
  return { shape: SHAPES[groups.length - 1], groups };
}

function groupsOf(panes: readonly PaneName[], room: Room, isPlayable: boolean): PaneName[][] {
  const others = panes.filter((name) => name !== 'source');
  if (room === 'narrow') return [[...panes]];
  if (room === 'projector') return [['source'], others];
  if (panes.length > SHAPES.length) {
    if (!panes.includes('table')) return WITHOUT_A_TABLE;
    return isPlayable ? BESIDE_A_GAME_IN_PLAY : BESIDE_A_TABLE;
  }
  // Of three, the one that needs height most gets it: long columns of cards, or else the code.
  const isSourceTall = panes.length === 3 && !(isPlayable && panes.includes('table'));
  return (isSourceTall && others.length < 3 ? ['source' as const, ...others] : panes).map(
    (name) => [name],
  );
}
