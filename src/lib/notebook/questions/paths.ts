import type { Cell } from '#lib/trace/query/heap.ts';
import { type Key, parsePath, type Path } from '#lib/trace/query/parse-path.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { ABSENT, ACCESSOR, Ref, type Value } from '#lib/trace/query/values.ts';
import { variableNamed } from './sight.ts';

/** Where a path leads. A length or a size has a value but no cell. */
export interface Reached {
  readonly value: Value;
  readonly cell: Cell | null;
}

/** Where a path is read from. */
export interface Standpoint {
  readonly recording: Recording;
  readonly frame: Frame;
  readonly time: number;
  /** Added to every index of an array, for a reader who counts wrongly. */
  readonly slip?: number;
}

export function standpointAt(recording: Recording, step: number): Standpoint {
  return { recording, frame: recording.stack.frameAt(step), time: recording.timeOf(step) };
}

/** Null if the text is more than a path, or if only running code could tell its value. */
export function reach(from: Standpoint, text: string): Reached | null {
  const path = parsePath(text.replace(/!(?!=)/g, (mark, at) => (at > 0 ? '' : mark)));
  return path && follow(from, path);
}

function follow(from: Standpoint, { root, keys }: Path): Reached | null {
  let reached: Reached | null = variableNamed(from.recording, from.frame, root, from.time);
  for (const key of keys) reached = reached && member(from, reached.value, key);
  return reached?.value === ABSENT || reached?.value === ACCESSOR ? null : reached;
}

function member(from: Standpoint, owner: Value, written: Key): Reached | null {
  const { recording, time, slip = 0 } = from;
  const { heap } = recording;
  const key = typeof written === 'object' ? follow(from, written)?.value : written;
  if (typeof owner === 'string') {
    return key === 'length' ? { value: owner.length, cell: null } : null;
  }
  if (!(owner instanceof Ref)) return null;
  const { kind } = owner.type;
  if (kind === 'array' && typeof key === 'number') {
    const index = key + slip;
    return { value: heap.element(owner, index, time), cell: { array: owner, index } };
  }
  const isCount = kind === 'array' ? key === 'length' : key === 'size' && /map|set/.test(kind);
  if (isCount) return { value: heap.size(owner, time), cell: null };
  return heap.fields(owner, time).find(({ name }) => name === `${key}`) ?? null;
}

export function isSameCell(one: Cell | null, other: Cell | null): boolean {
  if (!one || !other) return false;
  if ('array' in one)
    return 'array' in other && one.array === other.array && one.index === other.index;
  return 'owner' in other && one.owner === other.owner && one.key === other.key;
}

/** Two objects that hold the same things, though they are not one object. */
export function areTwins({ heap }: Recording, one: Value, other: Value, time: number): boolean {
  const isAlike = (a: Value, b: Value, depth: number): boolean => {
    if (Object.is(a, b)) return true;
    if (!(a instanceof Ref && b instanceof Ref) || depth === 0) return false;
    if (a.type.name !== b.type.name || !['object', 'array'].includes(a.type.kind)) return false;
    const [these, those] = [a, b].map((object) =>
      object.type.kind === 'array'
        ? heap.entries(object, time).flatMap(({ value }) => [value])
        : heap.fields(object, time).flatMap(({ name, value }) => [name, value]),
    );
    return (
      these.length === those.length &&
      these.every((part, at) => isAlike(part, those[at], depth - 1))
    );
  };
  return one instanceof Ref && one !== other && isAlike(one, other, 3);
}
