import type { Pointer } from '#lib/diagrams/shapes/model.ts';
import { indexingOf, type MarkerRule, type Named } from '#lib/diagrams/shapes/source/indexing.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import { Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import type { ScopeView } from '#lib/trace/query/variables.ts';
import type { Sight } from './sight.ts';
import type { Walk } from './walk.ts';

/** A variable or field that indexes a collection, and the index or key that it holds. */
export interface Marker {
  readonly at: Value;
  readonly isColumn: boolean;
  readonly pointer: Pointer;
}

type Binding = readonly [collection: Ref, marker: Marker];

/**
 * The markers on each collection: those that its owner keeps, and those of the innermost call that
 * has any. A sort that calls itself would otherwise have a `low` for every call.
 */
export function markersAt(sight: Sight, walk: Walk): Map<Ref, Marker[]> {
  const { rules } = indexingOf(sight.recording.program);
  const markers = new Map<Ref, Marker[]>();
  const add = ([collection, marker]: Binding): void => {
    const known = markers.get(collection) ?? [];
    const isNew = !known.some(({ pointer, isColumn }) => {
      return pointer.name === marker.pointer.name && isColumn === marker.isColumn;
    });
    if (isNew) markers.set(collection, [...known, marker]);
  };

  const marked = new Set<Ref>();
  const local = sight.calls.flatMap(({ scopes }) => {
    const bindings = rules
      .filter((rule) => !isOfOwner(rule))
      .flatMap((rule) => inScopes(sight, scopes, rule))
      .filter(([collection]) => !marked.has(collection));
    for (const [collection] of bindings) marked.add(collection);
    return bindings;
  });
  for (const { fields, kept } of walk.owners.values()) {
    const named = (path: readonly string[]): Field | undefined =>
      fields.find(({ name }) => name === path[1]);
    for (const rule of rules) {
      if (isOfOwner(rule))
        bind(sight, rule, named(rule.array.path), named(rule.index.path)).forEach(add);
      else inScopes(sight, kept, rule).forEach(add);
    }
  }
  local.forEach(add);
  return markers;
}

/** `this.#slots[this.#top]` says something of the object, whichever call is running. */
function isOfOwner({ array, index }: MarkerRule): boolean {
  return array.path.length === 2 && index.path.length === 2 && array.path[0] === index.path[0];
}

function inScopes(sight: Sight, scopes: readonly ScopeView[], rule: MarkerRule): Binding[] {
  const { heap, program } = sight.recording;
  const read = ({ path: [root, ...fields], home }: Named): Field | undefined => {
    const view = scopes.find(({ scope }) => scope === program.scopes[home]);
    let found = view?.variables.find(({ name }) => name === root);
    for (const field of fields) {
      const all = found?.value instanceof Ref ? heap.fields(found.value, sight.time) : [];
      found = all.find(({ name }) => name === field);
    }
    const name = [root, ...fields].join('.').replace(/^this\./, '');
    return found && { ...found, name };
  };
  const index = read(rule.index);
  return index ? bind(sight, rule, read(rule.array), index) : [];
}

function bind(sight: Sight, rule: MarkerRule, array?: Field, index?: Field): Binding[] {
  if (!index || !(array?.value instanceof Ref)) return [];
  const { value } = index;
  const length = sight.recording.heap.size(array.value, sight.time);
  const wraps = rule.wraps && typeof value === 'number' && length > 0 && !rule.isColumn;
  if (rule.wraps && !wraps) return [];
  const name = wraps ? `${index.name} % ${length}` : index.name;
  const at = wraps ? value % length : value;
  const { changed, chosen } = sight.slot(index);
  const pointer = { name, spoken: `${name} is ${valueText(at)}`, quiet: false, changed, chosen };
  return [[array.value, { at, isColumn: rule.isColumn, pointer }]];
}
