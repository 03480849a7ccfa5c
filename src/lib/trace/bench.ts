import type { Scope } from './program.ts';

/** The calls that were made at one step, compiled. They are a file of the program, with sites. */
export interface BenchVisit {
  readonly step: number;
  readonly code: string;
  /** How many calls it holds. */
  readonly calls: number;
  /** The names that the calls use and do not declare, and the `#private` names that they use. */
  readonly names: readonly string[];
}

/** What came of one call. */
export interface CallResult {
  /** Its first step, and the step after its last, which is the Bench's too. */
  readonly first: number;
  readonly end: number;
  /** What it gave, as a recorded value. */
  readonly value: number;
  /** The same in words, or `throws TypeError: …`. */
  readonly text: string;
  readonly threw: boolean;
}

/** The name of a visit's scope, and the start of its file's. */
export const BENCH = 'Bench';

export const isBench = ({ kind, name }: Scope): boolean => kind === 'module' && name === BENCH;

/** On the Bench, `Pile #2` can always be called `pile2`. */
export function objectName(className: string, number: number): string {
  return `${className.charAt(0).toLowerCase()}${className.slice(1)}${number}`;
}
