import type { Cell, Entry } from '#lib/trace/query/heap.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Ref, type Value } from '#lib/trace/query/values.ts';
import { isCollection, isData, isObject, isVacant } from './past.ts';

export type Form = 'list' | 'binary tree' | 'tree' | 'graph';

/** Objects that link to one another, and the shape that they keep for the whole run. */
export interface Family {
  readonly form: Form;
  /** From left to right. With none, any field that holds a node is a link. */
  readonly forward: readonly { readonly name: string; readonly isMany: boolean }[];
  /** The field that leads to the parent, or to the node before. */
  readonly back: string | null;
  /** The other fields, the most telling first. */
  readonly payload: readonly string[];
  /** Nodes that a tree has in place of null. */
  readonly nils: ReadonlySet<Value>;
  has(value: Value): boolean;
}

/** One arrow out of a node. */
export interface Link {
  readonly to: Ref;
  readonly field: string;
  /** Among its siblings, vacant ones too: 0 is left. */
  readonly place: number;
  /** The letter or key that it is filed under, or its weight. */
  readonly label?: Value;
  readonly cell?: Cell;
}

export const MOST_NODES = 20_000;

/** The entries of a collection, or the fields of an object that serves as a dictionary. */
export function entriesOf(
  { heap }: Recording,
  holder: Ref,
  time: number,
  from = 0,
  count = MOST_NODES,
): Entry[] {
  if (isCollection(holder)) return heap.entries(holder, time, from, count);
  const fields = heap.fields(holder, time).filter(({ value }) => isData(value));
  return fields
    .slice(from, from + count)
    .map(({ name, value, cell }) => ({ key: name, value, cell }));
}

export function sizeOf(recording: Recording, holder: Ref, time: number): number {
  if (isCollection(holder)) return recording.heap.size(holder, time);
  return entriesOf(recording, holder, time).length;
}

export function linksOf(recording: Recording, family: Family, node: Ref, time: number): Link[] {
  if (family.forward.length === 0) return linksIn(recording, family, node, node, '', time);
  const links: Link[] = [];
  for (const [place, { name: field, isMany }] of family.forward.entries()) {
    const to = recording.heap.field(node, field, time);
    if (!(to instanceof Ref) || family.nils.has(to)) continue;
    if (!isMany) links.push({ to, field, place });
    else for (const link of linksIn(recording, family, node, to, field, time)) links.push(link);
  }
  return links;
}

export function backOf(recording: Recording, family: Family, node: Ref, time: number): Ref | null {
  const to = family.back === null ? null : recording.heap.field(node, family.back, time);
  return isObject(to) && !family.nils.has(to) ? to : null;
}

function linksIn(
  recording: Recording,
  family: Family,
  node: Ref,
  holder: Ref,
  field: string,
  time: number,
): Link[] {
  const entries = entriesOf(recording, holder, time);
  const { kind } = holder.type;
  // A child's index matters only where there are gaps, as in a trie of 26 slots.
  const hasGaps = family.form !== 'binary tree' && entries.some(({ value }) => isVacant(value));
  const isFiled = kind === 'array' ? hasGaps : kind !== 'set';
  return entries.flatMap(({ key, value, cell }, place): Link[] => {
    const link = { field, place, cell };
    if (family.has(value)) return [{ ...link, to: value as Ref, label: isFiled ? key : undefined }];
    if (family.has(key)) return [{ ...link, to: key as Ref, label: value }];
    if (!(value instanceof Ref) || holder === node) return [];
    const parts = entriesOf(recording, value, time).map((part) => part.value);
    const ends = parts.filter((part) => family.has(part)) as Ref[];
    const to = ends.find((end) => end !== node) ?? ends[0];
    return to ? [{ ...link, to, label: parts.find((part) => !(part instanceof Ref)) }] : [];
  });
}
