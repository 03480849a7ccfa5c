import type { Failure } from '#lib/notebook/harness/test-report.ts';
import type { Place } from '#lib/trace/compile/compile-error.ts';
import type { Mistake } from './exercise.ts';

export interface TestResult {
  readonly title: string;
  /** Null if the test passed. */
  readonly failure: Failure | null;
  /** The answer's last line to run, if the test threw or never ended. */
  readonly line: number | null;
  /** That line's file, if the answer may have several. */
  readonly file?: string;
  /** What the answer printed in the failing case, or else in the first. */
  readonly output: readonly string[];
  readonly behaviour: string;
  /** How many steps it took, if it is a learner's own test. */
  readonly steps?: number;
  /** If this line is a mistake that the learner's tests catch: how one of them fails on it. */
  readonly caught?: Failure;
  /** A few words beside the title, to tell it from another line with the same. */
  readonly note?: string;
  readonly isPrivate?: true;
}

/** How a learner's own tests did. */
export interface Score {
  readonly caught: number;
  readonly of: number;
  readonly tests: number;
  /** How many of the tests fail on a right answer. */
  readonly rejected: number;
}

/** What checking an answer found. Plain data. */
export interface Verdict {
  readonly passed: boolean;
  /** Why the answer could not be run at all. There are then no results. */
  readonly problem: { readonly message: string; readonly place: Place | null } | null;
  /** One for each of the exercise's tests, after one for each that `score` counts as rejected. */
  readonly results: readonly TestResult[];
  /** The typical mistake that the answer behaves like, if any. */
  readonly mistake: Pick<Mistake, 'name' | 'advice'> | null;
  /** Present if the answer is a file of tests, and could be run. */
  readonly score?: Score;
}

/** A mistake that fits in every test goes before one that is known by a single test. */
export function recognise(
  mistakes: readonly Mistake[],
  results: readonly TestResult[],
): Verdict['mistake'] {
  const fitting = (allowsAny: boolean): Mistake | undefined =>
    mistakes.find(({ behaviours }) =>
      behaviours.some((tests) =>
        tests.every((known, test) =>
          known === null ? allowsAny : known === results[test].behaviour,
        ),
      ),
    );
  const found = fitting(false) ?? fitting(true);
  return found ? { name: found.name, advice: found.advice } : null;
}
