import type { CallResult } from './bench.ts';
import type { Chart } from './chart.ts';
import type { Limit } from './limits.ts';
import type { Pages } from './packed.ts';
import type { Terminal } from './terminal.ts';

/**
 * A recording, as the worker hands it over. Every variable, field, array slot and Map or Set entry
 * is a cell `(owner, key)`, and the log holds each write to each cell, in order.
 */
export interface RecordingData extends Summary {
  readonly tables: Tables<Pages>;
}

// The fields of each table's rows.
/** `writes` is how many came before the step. */
export const Step = { site: 0, scope: 1, writes: 2 } as const;
/** Each site that has a step in a page of `steps`, so that a search can skip the other pages. */
export const Visit = { page: 0, site: 1 } as const;
/** `step` is that of the statement responsible, which may since have called something. */
export const Write = { owner: 0, key: 1, value: 2, step: 3 } as const;
/** One activation of a scope. For a call, `given` is where `this` and its arguments start. */
export const Instance = { scope: 0, parent: 1, caller: 2, result: 3, given: 4 } as const;

/** The tables of a recording, and how many fields each has. */
export const WIDTHS = {
  steps: 3,
  visits: 2,
  writes: 4,
  /** The numbers of the writes again, sorted by owner, key and time. */
  byCell: 1,
  /** Where each owner starts in `byCell`, from the least owner up; then where the last ends. */
  owners: 1,
  instances: 5,
  given: 1,
  /** (instance, value), for a call that ended after its row was packed. */
  lateResults: 2,
  /** (index into `types`, the number that people see). */
  objects: 2,
  /** (step that threw, first step after it, value). */
  throws: 3,
  /** (first step that shows it, `Mark`, argument). */
  marks: 3,
  /** For each line of output: (first step that shows it, 1 for the error stream). */
  lines: 2,
  /** The two halves of each number that is not a small integer. */
  floats: 2,
} as const;

export type TableName = keyof typeof WIDTHS;
export type Tables<Table> = Readonly<Record<TableName, Table>>;
export const TABLE_NAMES = Object.keys(WIDTHS) as TableName[];

export function eachTable<Table>(make: (name: TableName) => Table): Tables<Table> {
  const tables: Partial<Record<TableName, Table>> = {};
  for (const name of TABLE_NAMES) tables[name] = make(name);
  return tables as Tables<Table>;
}

export interface Summary {
  readonly steps: number;
  readonly output: readonly string[];
  readonly terminal: Terminal;
  readonly error: ProgramError | null;
  readonly stopped: Limit | null;
  readonly constants: readonly Constant[];
  readonly keys: readonly string[];
  readonly types: readonly ObjectType[];
  readonly chart: Chart | null;
  /** Each set of active states that the machine was seen in. */
  readonly configurations: readonly (readonly string[])[];
  /** For each of the Bench's calls that was begun. */
  readonly calls?: readonly CallResult[];
}

export interface ProgramError {
  readonly name: string;
  readonly message: string;
  readonly file: string | null;
  readonly line: number | null;
}

/** A value known only by its description: a symbol, an accessor, a very long string. */
export interface Described {
  readonly text: string;
}

export type Constant = undefined | null | boolean | string | bigint | Described;

export type ObjectKind = 'object' | 'array' | 'map' | 'set' | 'function' | 'class' | 'opaque';

export interface ObjectType {
  readonly kind: ObjectKind;
  /** The object's class; for a function or class, its own name. */
  readonly name: string;
  /** The classes above `name`, nearest first, without Object. */
  readonly ancestors: readonly string[];
}

/** A recorded value is an integer whose two low bits say how to read the rest. */
export const Tag = { integer: 0, object: 1, constant: 2, float: 3 } as const;

export const FIRST_CONSTANTS: readonly Constant[] = [
  undefined,
  null,
  false,
  true,
  { text: '<empty>' },
  { text: '[Getter/Setter]' },
];

const constant = (index: number): number => (index << 2) | Tag.constant;

export const Code = {
  undefined: constant(0),
  null: constant(1),
  false: constant(2),
  true: constant(3),
  /** A hole, a deleted field, a variable not yet declared, the result of a call that threw. */
  absent: constant(4),
  accessor: constant(5),
} as const;

/** The key under which a generator or async function notes who resumed it. */
export const CALLER_SLOT = 0;
/** A scope's variables are keyed from here on, with `this` and the parameters first. */
export const FIRST_SLOT = 1;

/** No step, no scope, no write. */
export const NONE = -1;

/** A scope instance owns its cells under its own number. An object's owner is negative. */
export const objectOwner = (id: number): number => ~id;

/** Negative keys index `keys`. The others are slots, or positions in an array, Map or Set. */
export const namedKey = (index: number): number => ~index;

/** `shift` and `unshift` only move an array's start, so a position may be below 0. */
export const elementKey = (position: number): number => (position << 1) ^ (position >> 31);
export const elementPosition = (key: number): number => (key >>> 1) ^ -(key & 1);

/** Entry n of a Map or Set has three cells. `next` is set only if entry n + 1 has gone. */
export const Part = { key: 0, value: 1, next: 2 } as const;
export const entryKey = (number: number, part: number): number => 3 * number + part;

export const FIRST_KEYS = ['(start)', '(end)', '(size)', '(summary)', '(items)'] as const;

export const Key = {
  start: namedKey(0),
  end: namedKey(1),
  size: namedKey(2),
  /** The text of a Date or RegExp. */
  summary: namedKey(3),
  /** What iterating the object gave when its outermost method last returned. */
  items: namedKey(4),
} as const;

export const Mark = {
  event: 0,
  trying: 1,
  passed: 2,
  failed: 3,
  took: 4,
  active: 5,
  rest: 6,
} as const;
