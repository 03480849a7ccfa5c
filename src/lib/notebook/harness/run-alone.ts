import { type Test, Trial } from './trial.ts';

/** An expectation outside any test prints how it went too, and the program goes on. */
export function expectAlone(passed: string, check: () => void): void {
  const trial = (Trial.current = new Trial([], true));
  try {
    check();
    console.log(`✓ ${passed}`);
  } catch (error) {
    if (!trial.fault) throw error;
    console.error(`✗ ${(error as Error).message}`);
  } finally {
    Trial.current = Trial.outside;
  }
}

/** A test in a learner's own program runs where it is written, and prints how it went. */
export function runAlone(test: Test): void {
  try {
    for (const deal of test.deals()) {
      const trial = (Trial.current = new Trial([test], true));
      trial.run(0, deal);
      // The code under test may have caught what was thrown.
      if (trial.fault) trial.fail(trial.fault);
    }
    console.log(`✓ ${test.title}`);
  } catch (error) {
    const isFault = Trial.current.fault && error instanceof Error;
    console.error(`✗ ${test.title}\n  ${isFault ? error.message : `It threw ${String(error)}`}`);
  } finally {
    Trial.current = Trial.outside;
  }
}
