import type { CardLike } from '#lib/cards/notation.ts';

/** A value as a learner is shown it. */
export interface Shown {
  readonly text: string;
  /** Present if the value is a card, some cards, or some hands. */
  readonly hands?: readonly (readonly CardLike[])[];
}

/** What went wrong. `stopped` is a limit that ended the whole run. */
export interface Fault {
  readonly kind: 'wrong' | 'threw' | 'endless' | 'stopped';
  readonly message: string;
  readonly expected?: Shown;
  readonly actual?: Shown;
  /** Where inside the two values they first differ: `root.left: expected 30, got null`. */
  readonly difference?: string;
  /** A sentence on what lies behind the fault, if the harness can tell. */
  readonly cause?: string;
}

/** Cards that a test put on the table. `className` is empty for a plain array or a card. */
export interface Exposed {
  readonly name: string;
  readonly className: string;
}

/** One failing case of a test: enough to say what happened, and to run it again. */
export interface Failure extends Fault {
  /** The case: cards, as in `2C 3C / 4C`, or a plan in JSON. Null if the test has only one. */
  readonly deal: string | null;
  /** A plan in words, with a line for each input or call. */
  readonly given?: string;
  readonly table: readonly Exposed[];
}

/** What the harness emits after each test. */
export interface Report {
  readonly failure: Failure | null;
  /** The answer's last site to run in the failing case, or -1. */
  readonly site: number;
  /** Equal for two answers that end every case of the test in the same way. */
  readonly behaviour: string;
}

/** Printed before each test's own output. */
export const OUTPUT_DIVIDER = '\u001e';
