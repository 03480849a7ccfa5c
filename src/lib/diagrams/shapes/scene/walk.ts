import { isDrawable } from '#lib/diagrams/objects/moment.ts';
import { entriesOf } from '#lib/diagrams/shapes/survey/family.ts';
import { isCollection, isData } from '#lib/diagrams/shapes/survey/past.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import { isCallable, Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import type { ScopeView } from '#lib/trace/query/variables.ts';
import type { Sight } from './sight.ts';

/** A variable, or a field of `owner`, that refers to an object. */
export interface Holder {
  readonly owner: Ref | null;
  readonly field: Field;
  /** It is a variable of a function that is waiting for a call. */
  readonly isCallers: boolean;
}

/** An object that is no shape itself, but may hold one. */
export interface Owner {
  /** With the variables that its functions keep. */
  readonly fields: readonly Field[];
  readonly kept: readonly ScopeView[];
}

const MOST_OWNERS = 120;
const MOST_ENTRIES = 64;
const FARTHEST = 5;

/** What the variables lead to, oldest first. It stops at each node and at each shaped collection. */
export class Walk {
  readonly holders = new Map<Ref, Holder[]>();
  readonly owners = new Map<Ref, Owner>();
  /** The nodes, and the collections that have a role. */
  readonly found = new Set<Ref>();
  readonly #cells = new Set<string>();

  constructor(private readonly sight: Sight) {
    const own = new Set(sight.calls[0].variables.map(({ cell }) => JSON.stringify(cell)));
    for (const { frame, variables } of sight.calls.toReversed()) {
      for (const field of variables) {
        const isCallers = frame.scope.kind !== 'module' && !own.has(JSON.stringify(field.cell));
        this.#visit({ owner: null, field, isCallers }, 0);
      }
    }
  }

  holdersOf(object: Ref): readonly Holder[] {
    return this.holders.get(object) ?? [];
  }

  /** `head`, or `queue.head`. Under the title of `queue` itself, its name can be left off. */
  nameOf({ owner, field }: Holder, under: Ref | null = null): string {
    if (!owner || owner === under) return field.name;
    const [first] = this.holdersOf(owner);
    return `${this.nameOf(first)}${field.name.startsWith('[') ? '' : '.'}${field.name}`;
  }

  /** A variable refers to it, or to an object that has it as a field. */
  isNear(object: Ref): boolean {
    const isNamed = (held: Ref): boolean => this.holdersOf(held).some(({ owner }) => !owner);
    const isField = ({ owner }: Holder): boolean =>
      !!owner && !isCollection(owner) && isNamed(owner);
    return isNamed(object) || this.holdersOf(object).some(isField);
  }

  #visit(holder: Holder, distance: number): void {
    const { value, cell } = holder.field;
    const place = JSON.stringify('array' in cell ? [cell.array.id, cell.index] : cell);
    if (!(value instanceof Ref) || this.#cells.has(place)) return;
    this.#cells.add(place);
    if (this.holders.get(value)?.push(holder)) return;
    this.holders.set(value, [holder]);
    const { survey, recording, time } = this.sight;
    if (survey.familyOf(value)) return void this.found.add(value);
    const role = isDrawable(value) ? survey.roleOf(value) : null;
    if (role) this.found.add(value);
    if (role?.form === 'row' || role?.form === 'rows') this.#findNodesIn(value);
    if (role || distance === FARTHEST || this.owners.size === MOST_OWNERS) return;
    if (value.type.kind === 'opaque' || this.sight.view.faceOf(value, time)) return;

    const fields = recording.heap.fields(value, time);
    const kept = this.sight.keptBy(isCallable(value) ? [holder.field] : fields);
    const entries = isCollection(value) ? entriesOf(recording, value, time, 0, MOST_ENTRIES) : [];
    const all = [
      ...entries.map((entry) => ({ ...entry, name: `[${valueText(entry.key)}]` })),
      ...[...fields, ...kept.flatMap((view) => view.variables)],
    ].filter((field) => isData(field.value));
    if (all.length === 0) return;
    this.owners.set(value, { fields: all, kept });
    for (const field of all) this.#visitField(value, field, distance + 1);
  }

  /** A kept variable may have been met in a frame, but it is still its owner's. */
  #visitField(owner: Ref, field: Field, distance: number): void {
    const holders = field.value instanceof Ref ? this.holders.get(field.value) : undefined;
    const isSame = (other: Holder): boolean =>
      !other.owner &&
      'owner' in field.cell &&
      JSON.stringify(other.field.cell) === JSON.stringify(field.cell);
    const holder = { owner, field, isCallers: false };
    const index = field.value === owner ? -1 : (holders?.findIndex(isSame) ?? -1);
    if (holders && index >= 0 && !this.owners.has(field.value as Ref)) holders[index] = holder;
    else this.#visit(holder, distance);
  }

  #findNodesIn(collection: Ref): void {
    const { recording, time, survey } = this.sight;
    const entries = survey.families.length ? entriesOf(recording, collection, time, 0, 1000) : [];
    const values: Value[] = entries.map(({ value }) => value);
    for (const value of values) if (survey.familyOf(value)) this.found.add(value as Ref);
  }
}
