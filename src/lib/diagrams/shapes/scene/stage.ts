import type { Pointer } from '#lib/diagrams/shapes/model.ts';
import { isCollection } from '#lib/diagrams/shapes/survey/past.ts';
import type { Ref } from '#lib/trace/query/values.ts';
import type { Marker } from './markers.ts';
import type { Sight } from './sight.ts';
import type { Walk } from './walk.ts';

/** All that one drawing is made from. */
export interface Stage {
  readonly sight: Sight;
  readonly walk: Walk;
  readonly markers: ReadonlyMap<Ref, readonly Marker[]>;
  /** The object whose title it is drawn under. */
  readonly owner: Ref | null;
  /** The width that it should keep within. */
  readonly room: number;
  /** Takes each object that is drawn, and so needs no box. */
  readonly drawn: Set<Ref>;
}

/** The variables and fields that refer to an object. Of two with one name, the inner counts. */
export function pointersTo({ sight, walk, owner }: Stage, object: Ref, spoken: string): Pointer[] {
  const pointers = new Map<string, Pointer>();
  const holders = walk.holdersOf(object).filter((holder) => !isCollection(holder.owner));
  for (const holder of holders.toSorted((a, b) => Number(!a.owner) - Number(!b.owner))) {
    const name = walk.nameOf(holder, owner);
    const { changed, chosen } = sight.slot(holder.field);
    const quiet = holder.isCallers && (pointers.get(name)?.quiet ?? true);
    const said = `${name}${quiet ? ', in a caller,' : ''} refers to ${spoken}`;
    pointers.set(name, { name, spoken: said, quiet, changed, chosen });
  }
  return [...pointers.values()].sort((a, b) => Number(a.quiet) - Number(b.quiet));
}
