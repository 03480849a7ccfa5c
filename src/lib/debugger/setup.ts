/** The way to a value from a machine's context, or else from a top-level variable: `['game', '#round']`. */
export type Path = readonly (string | number)[];

/** A value of the address that a learner can also type or choose. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly example?: string;
  /** The first choice is the default. */
  readonly choices?: readonly string[];
}

/** What a machine starts with, and the player's events. Plain data. */
export interface Start {
  readonly input: object;
  readonly events: readonly { readonly type: string }[];
}

/** Marks the timeline wherever the machine enters `state`. */
export interface Landmark {
  readonly state: string;
  readonly label: string;
}

/** All that the debugger knows of a program besides its code: what its `setup.ts` exports. */
export interface Setup {
  readonly title?: string;
  /** Every machine has a seed; these are its other fields. */
  readonly fields?: readonly Field[];
  /** Throws an `InputError` that quotes a value it cannot read. */
  start?(seed: number, values: Readonly<Record<string, string>>): Start;
  /** The files, classes and functions that stepping stops in, besides the program's own files. */
  readonly focus?: readonly string[];
  readonly landmarks?: readonly Landmark[];
  /** Opens the sentence about a step: "Round 12". */
  readonly counter?: { readonly label: string; readonly path: Path };
  /** The layout of the program's own picture, which a plug-in draws. */
  readonly table?: object;
  /** Something on that table, which the plug-in counts for the timeline. */
  readonly plot?: { readonly label: string };
  /** Present if the learner plays on that table. The moves are the run's `moves` value. */
  readonly play?: object;
}
