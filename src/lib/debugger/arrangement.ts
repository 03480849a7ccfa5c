import { OWN_PANES, type PaneName } from './panes.ts';

/**
 * In `tall`, the first group fills the left side and the others share the right. In `beside`, the
 * second stands beside the first and third, and a fourth beside that. `two` is stacked when narrow.
 */
export type Shape = 'one' | 'two' | 'tall' | 'beside' | 'four';

/** Panes in groups of tabs, and how the groups lie. */
export interface Arrangement {
  readonly shape: Shape;
  readonly groups: readonly (readonly PaneName[])[];
}

export type Room = 'narrow' | 'wide' | 'projector';

const BESIDE_A_TABLE: PaneName[][] = [
  ['table'],
  ['source'],
  ['chart', 'output', 'bench', 'classes', 'calls'],
  ['variables', 'objects', 'stack', 'watches', 'breakpoints'],
];
const BESIDE_A_GAME_IN_PLAY: PaneName[][] = [['table'], ['source'], BESIDE_A_TABLE.slice(2).flat()];
const WITHOUT_A_TABLE: PaneName[][] = [
  ['source'],
  ['chart', 'objects', 'classes', 'calls'],
  ['variables', 'stack', 'watches', 'breakpoints'],
  ['output', 'bench'],
];

const MOST_GROUPS = 4;
/** A clicker cannot pick a tab, so a figure's few panes are all on show. */
const MOST_PROJECTED = 3;

/** In a window that is both narrow and low, panes take turns. */
export function arrange(
  panes: readonly PaneName[],
  room: Room,
  isPlayable: boolean,
  isLow = false,
): Arrangement {
  if (room === 'narrow' && isLow) return { shape: 'one', groups: [panes] };
  const groups = groupsOf(panes, room, isPlayable)
    .map((group) => group.filter((name) => panes.includes(name)))
    .filter((group) => group.length > 0);
  return { shape: shapeOf(groups, isPlayable), groups };
}

/** The one that needs height most gets it: a table in play, or else the code. */
function shapeOf(groups: readonly PaneName[][], isPlayable: boolean): Shape {
  if (groups.length < 3) return groups.length === 1 ? 'one' : 'two';
  if (groups[0][0] === 'table' && groups[1][0] === 'source' && !isPlayable) return 'beside';
  return groups.length === 3 || groups[0][0] === 'source' ? 'tall' : 'four';
}

function groupsOf(panes: readonly PaneName[], room: Room, isPlayable: boolean): PaneName[][] {
  const others = panes.filter((name) => name !== 'source');
  const isInPlay = isPlayable && panes.includes('table');
  if (room === 'narrow') return isInPlay ? [[...panes]] : [others, ['source']];
  if (room === 'projector' && panes.length > MOST_PROJECTED) return [['source'], others];
  if (panes.length > MOST_GROUPS) {
    const beside = isPlayable ? BESIDE_A_GAME_IN_PLAY : BESIDE_A_TABLE;
    const added = panes.filter((name) => name !== 'table' && !(name in OWN_PANES));
    return (panes.includes('table') ? beside : WITHOUT_A_TABLE).map((group) =>
      group.includes('variables') ? [...group, ...added] : group,
    );
  }
  const first: PaneName[] = panes.length < 3 ? [] : ['table', 'source'];
  return [...new Set([...first, ...panes])].map((name) => [name]);
}
