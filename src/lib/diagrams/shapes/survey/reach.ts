import { Ref, type Value } from '#lib/trace/query/values.ts';
import { contentsOf, isCollection, isLiteral, isObject, isVacant, type PastOf } from './past.ts';

/** The objects that one field of one object ever led to. */
export interface Reach {
  readonly targets: readonly Ref[];
  /** By way of a collection: its children, or its neighbours. */
  readonly isMany: boolean;
}

/** Null if the field ever held, or led to, something that cannot be a node. */
export function reachOf(past: PastOf, object: Ref, field: string): Reach | null {
  const isAlike = (value: Value): boolean => isObject(value) && past(value).fields.has(field);
  const isDictionary = (value: Value): boolean =>
    isObject(value) &&
    isLiteral(value) &&
    !isAlike(value) &&
    contentsOf(past, value).every(isAlike);
  /** An edge may be an object or a pair of its own, with a weight. */
  const throughEdge = (item: Value): Value => {
    if (!(item instanceof Ref) || isAlike(item)) return item;
    return contentsOf(past, item).find((end) => end !== object && isAlike(end)) ?? item;
  };

  const held = (past(object).fields.get(field) ?? []).filter((value) => !isVacant(value));
  const isMany = held.some((value) => isCollection(value) || isDictionary(value));
  const targets = held.flatMap((value): Value[] => {
    if (!isMany || !(value instanceof Ref)) return [value];
    const keys = past(value).keys.filter(isAlike);
    return keys.length > 0 ? keys : contentsOf(past, value).map(throughEdge);
  });
  return targets.every(isObject) ? { targets: [...new Set(targets)], isMany } : null;
}
