import { Ref, type Value } from '#lib/trace/query/values.ts';
import { contentsOf, isCollection, isLiteral, isVacant, type PastOf } from './past.ts';

/** This share of the neighbours must be keys too. The rest are vertices with no way out. */
const CLOSED = 0.6;

/** The keys of a dictionary are strings, though the neighbours that name them may be numbers. */
export const vertexKey = (vertex: Value): Ref | string =>
  vertex instanceof Ref ? vertex : String(vertex);

/** Of the parts of a weighted edge, such as `[to, weight]`, the one that names a vertex. */
export interface Adjacency {
  /** Null where the neighbours are the vertices themselves. */
  readonly part: number | null;
}

/** Whether a collection files, under each of its keys, others of its keys. */
export function adjacencyOf(past: PastOf, holder: Ref, isIndexed: boolean): Adjacency | null {
  const lists = [...new Set(contentsOf(past, holder))];
  const areLists = lists.every((list) => isCollection(list) || isLiteral(list));
  if (lists.length < 2 || !areLists || holder.type.kind === 'set') return null;
  const isArray = holder.type.kind === 'array';
  const neighbours = (lists as Ref[]).map((list) =>
    ['array', 'set'].includes(list.type.kind) ? contentsOf(past, list) : keysOf(past, list),
  );
  // Any table of small numbers holds indexes, so an array has to show more.
  if (isArray && !(isIndexed && areUneven(past, lists as Ref[]))) return null;
  const vertices = new Set(keysOf(past, holder).map(vertexKey));
  const partOf = (item: Value, part: number | null): Value =>
    part !== null && item instanceof Ref && !vertices.has(item)
      ? contentsOf(past, item)[part]
      : item;
  const part = [null, 0, 1, 2].find((part) => {
    const ends = neighbours.map((items) => items.map((item) => vertexKey(partOf(item, part))));
    const all = ends.flat();
    const known = all.filter((end) => vertices.has(end));
    if (new Set(known).size < 2) return false;
    if (!isArray) return known.length >= CLOSED * all.length || leadOn(known, all, vertices.size);
    return known.length === all.length && ends.every((some) => new Set(some).size === some.length);
  });
  return part === undefined ? null : { part };
}

/** Where only those with a way out are keys, most keys are still somebody's neighbour. */
function leadOn(known: readonly Value[], all: readonly Value[], keys: number): boolean {
  return (
    typeof all[0] === 'string' &&
    new Set(known).size >= Math.max(3, CLOSED * keys) &&
    new Set(all).size > keys
  );
}

function keysOf(past: PastOf, holder: Ref): Value[] {
  const { fields, keys, lengths } = past(holder);
  if (holder.type.kind === 'map') return keys.filter((key) => !isVacant(key));
  if (holder.type.kind !== 'array') return [...fields.keys()];
  const length = Math.max(...(lengths as number[]), new Set(contentsOf(past, holder)).size);
  return Array.from({ length: Math.min(length, 100_000) }, (_, index) => index);
}

/** They differ in length, or grew from nothing and were never written over. */
function areUneven(past: PastOf, lists: readonly Ref[]): boolean {
  if (lists.some(({ type }) => type.kind === 'object')) return false;
  const pasts = lists.map(past);
  const sizes = new Set(pasts.map(({ items, lengths }) => lengths.at(-1) ?? items.length));
  return sizes.size > 1 || pasts.every(({ lengths }) => !lengths[0] || lengths.length > 1);
}
