import type { Wire } from '#lib/diagrams/shapes/model.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { type Family, type Link, linksOf } from '#lib/diagrams/shapes/survey/family.ts';
import type { Ref } from '#lib/trace/query/values.ts';

type Marks = Pick<Wire, 'changed' | 'chosen'>;

const WRITES_SEARCHED = 16;

export function fieldMarks({ sight }: Stage, node: Ref, name: string): Marks {
  const field = sight.recording.heap.fields(node, sight.time).find((one) => one.name === name);
  if (!field) return {};
  const { changed, chosen } = sight.slot(field);
  return { changed, chosen };
}

export function linkMarks(stage: Stage, family: Family, node: Ref, link: Link): Marks {
  if (!link.cell) return fieldMarks(stage, node, link.field);
  const { recording, timeBefore } = stage.sight;
  const isOld = linksOf(recording, family, node, timeBefore).some(({ to }) => to === link.to);
  return { changed: !isOld, chosen: stage.sight.isChosen(link.cell) };
}

/** The nodes that must not be folded away: those just written, then those named, innermost first. */
export function markedNodes({ sight, walk }: Stage, family: Family): Ref[] {
  const { recording, time, timeBefore } = sight;
  const written: (Ref | null)[] = [];
  for (let write = Math.max(timeBefore, time - WRITES_SEARCHED); write < time; write++) {
    written.push(recording.heap.objectWritten(write));
  }
  const named = [...walk.holders.keys()].reverse();
  const own = named.filter((node) => walk.holdersOf(node).some(({ isCallers }) => !isCallers));
  return [...new Set([...written.slice(-2), ...own])].filter(family.has) as Ref[];
}
