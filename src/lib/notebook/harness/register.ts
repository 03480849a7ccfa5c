import { refuseMisuse } from './expect.ts';
import { runAlone } from './run-alone.ts';
import { type Test, Trial } from './trial.ts';

export const USUAL_STEPS = 50_000;

export interface Allowance {
  /** How many steps of the answer one case may take before it counts as endless. */
  readonly steps?: number;
}

export function add(test: Omit<Test, 'steps'>, { steps = USUAL_STEPS }: Allowance = {}): void {
  if (Trial.current === Trial.outside) runAlone({ ...test, steps });
  else Trial.current.tests.push({ ...test, steps });
}

/** A test that makes its own values. */
export function test(title: string, body: () => void, options?: Allowance): void {
  if (typeof title !== 'string' || typeof body !== 'function') {
    throw new TypeError("A test has a title and a function: test('It works', () => { … }).");
  }
  const run = (): void => {
    // It would return at its first `await`, and pass whatever came after.
    const isAsync = Reflect.get(body, Symbol.toStringTag) === 'AsyncFunction';
    if (isAsync) refuseMisuse('A test cannot wait. Take out async and await.');
    body();
  };
  add({ title, deals: () => [null], run }, options);
}
