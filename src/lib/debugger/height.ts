import type { Program } from '#lib/trace/program.ts';
import type { Arrangement, Room } from './arrangement.ts';
import type { PaneName } from './panes.ts';
import { type FocusNames, focusScopes } from './reading/focus-names.ts';

// Heights are in rem. They come from the program and not the step, so that the buttons stay put.
const LINE = 1.26;
/** The header, and two lines for notes that wrap. */
const SOURCE_SPARE = 5.3;
const PARTS = 9;
const [EXCERPTS, TALLEST] = [19, 29];
const [USUAL_NEED, DIAGRAM, OBJECTS, GAME_IN_PLAY] = [11, 17, 21, 28];
const NEEDS: Partial<Record<PaneName, number>> = {
  table: 13,
  output: 10,
  stack: 9,
  watches: 9,
  classes: DIAGRAM,
  calls: DIAGRAM,
  objects: OBJECTS,
  bench: 24,
};

/** How many lines the entry file has, if it holds all the code in focus; otherwise null. */
export function linesOfOneFile(program: Program, names: FocusNames): number | null {
  const { files, machine } = program;
  const isAlone =
    files.length === 1 ||
    (!machine && [...focusScopes(program, names).stops].every(({ file }) => file === 0));
  return isAlone && files[0] ? files[0].text.trimEnd().split('\n').length : null;
}

/** The height that each group of panes asks for. */
export function needsOf(
  groups: Arrangement['groups'],
  lines: number | null,
  isPlayable: boolean,
  hasParts = false,
): number[] {
  const listing = SOURCE_SPARE + (lines ?? Infinity) * LINE;
  const needOf = (pane: PaneName): number => {
    if (pane === 'source')
      return Math.min((listing <= TALLEST ? listing : EXCERPTS) + (hasParts ? PARTS : 0), TALLEST);
    if (pane === 'table' && isPlayable) return GAME_IN_PLAY;
    return NEEDS[pane] ?? USUAL_NEED;
  };
  return groups.map((group) => Math.max(...group.map(needOf)));
}

export function heightOf({ shape }: Arrangement, needs: readonly number[], room: Room): number {
  const sum = (some: readonly number[]): number => some.reduce((total, need) => total + need, 0);
  if (room === 'narrow') return Math.min(sum(needs), shape === 'one' ? TALLEST : 30);
  if (shape === 'one' || shape === 'two') return Math.max(...needs);
  const tall = shape === 'beside' ? 1 : 0;
  const stacked = needs.filter((_, index) => index !== tall).slice(0, 2);
  return Math.max(
    needs[tall],
    Math.min(sum(stacked) + 1, stacked.includes(OBJECTS) ? TALLEST : 25),
  );
}
