import type { Path, PileLayout } from '#lib/cards/layout.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { ABSENT, Ref, type Value } from '#lib/trace/query/values.ts';
import { cardOf, MOST_READ, storageOf, type Storage } from './cards.ts';
import { remembered } from '#lib/trace/query/remembered.ts';

/** The frame of the entry file's top level. */
const entryFrame = remembered((recording: Recording) => {
  const { scopes } = recording.program;
  const step = recording.findStep(
    -1,
    1,
    ({ file, scope }) => file === 0 && scopes[scope].kind === 'module',
  );
  return step === null ? null : recording.stack.frameAt(step);
});

/** What a path leads to: from the machine's context, or else from a top-level variable. */
export function follow(recording: Recording, path: Path, time: number): Value {
  const { heap, machine, variables } = recording;
  if (machine) return heap.follow(recording.contextAt(time), path, time);
  const frame = entryFrame(recording);
  const variable = frame?.scope.variables.find(({ name }) => name === path[0]);
  if (!frame || !variable) return ABSENT;
  return heap.follow(variables.read(frame.id, variable.slot, time), path.slice(1), time);
}

/** A pile's storage; or, for a pile that is a single card, that card. */
export function findPile(
  recording: Recording,
  { path }: PileLayout,
  time: number,
): Storage | Ref | null {
  const value = follow(recording, path, time);
  if (value instanceof Ref && cardOf(recording, value, time)) return value;
  return storageOf(recording, value, time);
}

export function sizeOf({ heap }: Recording, found: Storage | Ref | null, time: number): number {
  if (!found) return 0;
  return found instanceof Ref ? 1 : heap.size(found.list, time);
}

/** The objects in a pile, bottom first, and how many lie unread beneath them. */
export function readPile(
  recording: Recording,
  pile: PileLayout,
  time: number,
): { objects: Ref[]; unread: number } {
  const found = findPile(recording, pile, time);
  if (!found || found instanceof Ref) return { objects: found ? [found] : [], unread: 0 };
  const unread = Math.max(0, sizeOf(recording, found, time) - MOST_READ);
  const topFirst = (found.top ?? pile.top) === 'first';
  const objects = recording.heap
    .entries(found.list, time, topFirst ? 0 : unread, MOST_READ)
    .map(({ value }) => value)
    .filter((value) => value instanceof Ref);
  return { objects: topFirst ? objects.reverse() : objects, unread };
}
