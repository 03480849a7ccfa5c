import type { Chart } from './chart.ts';
import type { Limit } from './limits.ts';

/**
 * A recording, as the worker hands it over. Every variable, field, array slot and Map or Set entry
 * is a cell `(owner, key)`, and the log holds each write to each cell, in order.
 */
export interface RecordingData extends Summary {
  readonly columns: Columns;
}

export const COLUMN_NAMES = [
  // One entry a step: where it is, its scope instance, and how many writes came before it.
  'stepSite',
  'stepScope',
  'stepWrites',
  // One entry a write. `byCell` lists the writes again, sorted by owner, key and time.
  'writeOwner',
  'writeKey',
  'writeValue',
  'byCell',
  // Pairs (write, step), for the writes made by a statement after its calls have returned.
  'lateWrites',
  // Scope instances, end to end. See `Slot`.
  'instances',
  // One entry an object: an index into `types`, and the number that people see.
  'objectType',
  'objectNumber',
  // Triples (step that threw, first step after it, value).
  'throws',
  // Triples (first step that shows it, `Mark`, argument).
  'marks',
  // One entry a line of output: the first step that shows it, and 1 for the error stream.
  'outputStep',
  'outputStream',
  // The 32-bit halves of each number that is not a small integer.
  'floats',
] as const;

export type ColumnName = (typeof COLUMN_NAMES)[number];
export type Columns = Readonly<Record<ColumnName, Int32Array>>;

export interface Summary {
  readonly steps: number;
  readonly output: readonly string[];
  readonly error: ProgramError | null;
  readonly stopped: Limit | null;
  readonly constants: readonly Constant[];
  readonly keys: readonly string[];
  readonly types: readonly ObjectType[];
  readonly chart: Chart | null;
  /** Each set of active states that the machine was seen in. */
  readonly configurations: readonly (readonly string[])[];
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

/** The layout of a scope instance. A block has only the first two; variables follow. */
export const Slot = { scope: 0, parent: 1, caller: 2, result: 3 } as const;
export const BLOCK_HEADER = 2;
export const FRAME_HEADER = 4;

/** No step, no scope, no write. */
export const NONE = -1;

export const scopeOwner = (address: number): number => address << 1;
export const objectOwner = (id: number): number => (id << 1) | 1;

/** Even keys index `keys`. Odd keys are positions in an array, Map or Set. */
export const namedKey = (index: number): number => index << 1;
export const positionKey = (position: number): number => (position << 1) | 1;

/** Element 0 starts here, so that `shift` and `unshift` only move an array's start. */
export const ORIGIN = 2 ** 28;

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
