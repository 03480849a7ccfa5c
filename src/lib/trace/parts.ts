import type { Module } from './program.ts';

/** A `literal` is noted only where a short circuit may skip it. */
export type PartKind = 'name' | 'member' | 'call' | 'operator' | 'write' | 'literal';

/** A sub-expression of a statement. */
export interface PartSite {
  readonly kind: PartKind;
  readonly start: number;
  readonly end: number;
  /** With its parentheses and type assertions: what its value takes the place of. */
  readonly from: number;
  readonly to: number;
  /** The right side of `&&`, `||` or `??`, or a branch of `? :`. */
  readonly optional: boolean;
}

/** A program's modules again, with every sub-expression noted. Its steps are the same. */
export interface Parted {
  readonly modules: readonly Module[];
  /** For each file. A module calls the `part` hook with an index into its file's list. */
  readonly sites: readonly (readonly PartSite[])[];
}

/** What a throw-away run of a `Parted` program is asked. */
export interface PartsRequest {
  readonly steps: readonly number[];
  /** The message of each throw of the real run, since an engine's messages quote the code. */
  readonly messages: readonly (string | null)[];
}

/** One part that a step worked out. */
export interface Evaluation {
  readonly step: number;
  readonly site: number;
  readonly part: number;
  /** How many steps had been taken when it finished. */
  readonly steps: number;
  /** How many writes had been made. */
  readonly time: number;
  readonly text: string;
  /** The id of the object that it gave, if the recording knows it. */
  readonly object: number | null;
}
