import type { Program, Site } from '#lib/trace/program.ts';
import type { Direction, Recording } from '#lib/trace/query/recording.ts';
import { countUpTo } from '#lib/trace/query/search.ts';

export type Breakpoint =
  | {
      readonly kind: 'line';
      readonly file: string;
      readonly line: number;
      readonly condition: string;
    }
  | { readonly kind: 'state'; readonly state: string }
  | { readonly kind: 'throw' };

export type LineBreakpoint = Breakpoint & { kind: 'line' };

/** Any step that starts on the line stops there: a loop's test as well as its statement. */
export function isOnLine(
  { files }: Program,
  { file, line }: LineBreakpoint,
): (site: Site) => boolean {
  return (site) => site.line === line && files[site.file].path === file && site.kind !== 'end';
}

/** The nearest of a rising list of steps that lies beyond `step`. */
export function nearest(
  steps: readonly number[],
  step: number,
  direction: Direction,
): number | null {
  return (
    (direction === 1 ? steps[countUpTo(steps, step)] : steps[countUpTo(steps, step - 1) - 1]) ??
    null
  );
}

/** Where a breakpoint would next stop, leaving its condition aside. */
export function nextHit(
  recording: Recording,
  breakpoint: Breakpoint,
  step: number,
  direction: Direction,
): number | null {
  if (breakpoint.kind === 'line') {
    return recording.findStep(step, direction, isOnLine(recording.program, breakpoint));
  }
  const steps =
    breakpoint.kind === 'state'
      ? (recording.machine?.entriesTo(breakpoint.state) ?? [])
      : recording.throws.map((thrown) => thrown.step).sort((a, b) => a - b);
  return nearest(steps, step, direction);
}
