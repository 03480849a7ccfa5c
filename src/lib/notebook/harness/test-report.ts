/** A value as a learner is shown it. */
export interface Shown {
  readonly text: string;
  /** The texts of its faces, if it is one face, a row of them, or some rows. */
  readonly rows?: readonly (readonly string[])[];
}

/** What went wrong. `stopped` is a limit that ended the whole run. `unmet` has no run to show. */
export interface Fault {
  readonly kind: 'wrong' | 'threw' | 'endless' | 'stopped' | 'unmet';
  readonly message: string;
  readonly expected?: Shown;
  readonly actual?: Shown;
  /** Where inside the two values they first differ: `root.left: expected 30, got null`. */
  readonly difference?: string;
  /** A sentence on what lies behind the fault, if the harness can tell. */
  readonly cause?: string;
}

/** What a test put on the table. `className` is empty unless it must be iterated. */
export interface Exposed {
  readonly name: string;
  readonly className: string;
}

/** One failing case of a test: enough to say what happened, and to run it again. */
export interface Failure extends Fault {
  /** The case: rows of faces, or a plan in JSON. Null if the test has only one. */
  readonly deal: string | null;
  /** A plan in words, with a line for each input or call. */
  readonly given?: string;
  readonly table: readonly Exposed[];
  /** For a learner's own test: the turn of `Luck` in which it failed. */
  readonly luck?: number;
  /** With other random numbers, that test passed. */
  readonly isFluke?: boolean;
  /** The code that it failed on, and its place among the learner's tests. */
  readonly on?: { readonly version: string; readonly test: number };
}

/** What the harness emits after each test. */
export interface Report {
  readonly failure: Failure | null;
  /** The answer's last site to run in the failing case, or -1. */
  readonly site: number;
  /** Equal for two answers that end every case of the test in the same way. */
  readonly behaviour: string;
  /** For a learner's own test: the steps that it took, and its file's last line to run. */
  readonly steps?: number;
  readonly line?: number;
}

/** Printed before each test's own output. */
export const OUTPUT_DIVIDER = '\u001e';
