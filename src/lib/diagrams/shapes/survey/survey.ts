import type { Recording } from '#lib/trace/query/recording.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import { Ref, type Value } from '#lib/trace/query/values.ts';
import type { ScopeView } from '#lib/trace/query/variables.ts';
import { type Adjacency, adjacencyOf } from './adjacency.ts';
import { familiesOf } from './families.ts';
import type { Family } from './family.ts';
import {
  contentsOf,
  historyOf,
  isCollection,
  isLiteral,
  isObject,
  pastIn,
  type PastOf,
} from './past.ts';
import { subscriptedIn } from './subscripted.ts';

/** How a collection is drawn. `rows` are a grid's, but of any length. */
export type Role =
  | { readonly form: 'row' | 'grid' | 'rows' | 'buckets'; readonly evidence: Evidence }
  | ({ readonly form: 'graph'; readonly evidence: Evidence } & Adjacency);

/**
 * `strong`: the run treats it as that shape. `plain`: an array of plain values, which is a row
 * whatever is done with it. `weak`: it is drawn so only beside a strong one.
 */
export type Evidence = 'strong' | 'plain' | 'weak';

const MOST_FIELDS = 4;

/** What is decided once, from the whole run. */
export class Survey {
  readonly families: readonly Family[];
  readonly past: PastOf;
  /** Null for what is best drawn as a box. */
  readonly roleOf = remembered((holder: Ref) => this.#decide(holder));

  constructor(private readonly recording: Recording) {
    this.families = familiesOf(recording);
    this.past = pastIn(recording);
  }

  familyOf(value: Value): Family | undefined {
    return isObject(value) ? this.families.find((family) => family.has(value)) : undefined;
  }

  /** A few plain values that go together, such as a key and its value. */
  isRecord(value: Value): boolean {
    if (!(value instanceof Ref)) return false;
    const { fields, lengths } = this.past(value);
    const isPair = lengths.length === 1 && lengths[0] === 2;
    const isSmall = isObject(value) ? fields.size > 0 && fields.size <= MOST_FIELDS : isPair;
    return isSmall && contentsOf(this.past, value).every((part) => !(part instanceof Ref));
  }

  /** The field by which an object holds the first node of its list. */
  headOf(value: Value): string | undefined {
    const fields = isObject(value) && !this.familyOf(value) ? [...this.past(value).fields] : [];
    return fields.find(([, held]) => held.some((one) => this.familyOf(one)?.form === 'list'))?.[0];
  }

  isIndexed(holder: Ref): boolean {
    return subscriptedIn(this.recording).indexed.has(holder);
  }

  /** With open addressing, a slot may hold a `[key, value]` pair, which is no bucket of two. */
  isEntry(table: Ref, item: Ref): boolean {
    return this.isRecord(item) && this.#holdsOnlyRecords(table);
  }

  readonly #holdsOnlyRecords = remembered((table: Ref) =>
    contentsOf(this.past, table).every((item) => this.isRecord(item)),
  );

  /** Whether an object has a node of the family at any time, in a field or a variable that it keeps. */
  everHolds(owner: Ref, kept: readonly ScopeView[], family: Family): boolean {
    const cells = kept.flatMap(({ variables }) => variables.map(({ cell }) => cell));
    const held = cells.flatMap((cell) =>
      'owner' in cell ? historyOf(this.recording, cell.owner, cell.key) : [],
    );
    return [...held, ...contentsOf(this.past, owner)].some(family.has);
  }

  #decide(holder: Ref): Role | null {
    const { indexed, hashed } = subscriptedIn(this.recording);
    const isIndexed = indexed.has(holder);
    if (!isCollection(holder) && !isLiteral(holder)) return null;
    const adjacency = hashed.has(holder) ? null : adjacencyOf(this.past, holder, isIndexed);
    if (adjacency) return { form: 'graph', evidence: 'strong', ...adjacency };
    if (isLiteral(holder) && !isIndexed) return null;

    const items = [...new Set(contentsOf(this.past, holder))];
    const isArray = holder.type.kind === 'array';
    const isChain = (item: Value): boolean =>
      isCollection(item) || this.familyOf(item)?.form === 'list' || this.headOf(item) !== undefined;
    if (hashed.has(holder) && (items.some(isChain) || (isArray && items.every(this.#fitsCell)))) {
      return { form: 'buckets', evidence: 'strong' };
    }
    if (
      items.length > 0 &&
      items.every((item) => item instanceof Ref && item.type.kind === 'array')
    ) {
      return this.#ofRows(items as Ref[], isArray, isIndexed);
    }
    if (!items.every(this.#fitsCell)) return null;
    const arePlain = items.length > 0 && items.every((item) => !(item instanceof Ref));
    const evidence = !isArray ? 'weak' : isIndexed ? 'strong' : arePlain ? 'plain' : 'weak';
    return { form: 'row', evidence };
  }

  #ofRows(rows: readonly Ref[], isArray: boolean, isIndexed: boolean): Role | null {
    const cells = rows.slice(0, 64).flatMap((row) => contentsOf(this.past, row));
    if (!cells.every(this.#fitsCell)) return null;
    const end = this.recording.writes.length;
    const widths = new Set(rows.map((row) => this.recording.heap.size(row, end)));
    const arePlain = cells.every((cell) => !(cell instanceof Ref));
    const { indexed } = subscriptedIn(this.recording);
    const isIndexedTwice = isIndexed && rows.some((row) => indexed.has(row));
    const isUniform = arePlain && new Set(cells.map((cell) => typeof cell)).size <= 1;
    const isEven = isArray && widths.size === 1 && !widths.has(0);
    if (isEven && (isIndexedTwice || isUniform)) return { form: 'grid', evidence: 'strong' };
    const isStrong = isArray && (isIndexedTwice || (isIndexed && arePlain));
    return { form: 'rows', evidence: isStrong ? 'strong' : 'weak' };
  }

  readonly #fitsCell = (item: Value): boolean =>
    !(item instanceof Ref) ||
    this.familyOf(item) !== undefined ||
    (isObject(item) && this.isRecord(item));
}

export const surveyOf = remembered((recording: Recording) => new Survey(recording));
