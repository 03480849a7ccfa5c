import type { TestResult } from './verdict.ts';

export const PRIVATE_TESTS = 'private-tests.ts';

/** An exercise or a project. */
export interface Tested {
  /** The titles of the tests that this site has, in order. */
  readonly tests: readonly string[];
  /** Present if there are private tests. They come after this many public ones. */
  readonly privateFrom?: number;
}

export const MORE_TESTS = 'When this is marked, more tests will be run than you can see here.';

/** It has private tests, and this is the students' site. */
export function lacksPrivateTests({ tests, privateFrom }: Tested): boolean {
  return privateFrom === tests.length;
}

export function withPrivacy(
  results: readonly TestResult[],
  { privateFrom = Infinity }: Tested,
): TestResult[] {
  return results.map((result, at) => (at < privateFrom ? result : { ...result, isPrivate: true }));
}
