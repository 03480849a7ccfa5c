import { diffArrays } from 'diff';
import type { Survey, Unit } from '#lib/editor/survey/facts.ts';

/** How far a change reached into a program. */
export interface Cost {
  /** The classes and top-level functions that were there, and were edited or taken away. */
  readonly edited: readonly string[];
  readonly added: readonly string[];
  readonly lines: number;
}

/** By name, so that moving a class to another file costs nothing. */
function linesByName(units: readonly Unit[]): Map<string, string[]> {
  const lines = new Map<string, string[]>();
  for (const unit of units) lines.set(unit.name, [...(lines.get(unit.name) ?? []), ...unit.lines]);
  return lines;
}

/** A line that is rewritten counts once. */
function linesTouched(before: string[] = [], after: string[] = []): number {
  let [touched, removed] = [0, 0];
  for (const { count, ...part } of diffArrays(before, after)) {
    if (part.removed) touched += count;
    if (part.added) touched += Math.max(count - removed, 0);
    removed = part.removed ? count : 0;
  }
  return touched;
}

export function costOf(before: Survey, after: Survey): Cost {
  const [old, now] = [linesByName(before.units), linesByName(after.units)];
  const touched = [...new Set([...old.keys(), ...now.keys()])]
    .map((name) => ({ name, lines: linesTouched(old.get(name), now.get(name)) }))
    .filter(({ lines }) => lines > 0);
  const names = touched.map(({ name }) => name).filter(Boolean);
  return {
    edited: names.filter((name) => old.has(name)),
    added: names.filter((name) => !old.has(name)),
    lines: touched.reduce((sum, { lines }) => sum + lines, 0),
  };
}
