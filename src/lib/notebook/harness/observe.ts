import { Trial } from './trial.ts';

// The sandbox's clock ticks once for each step.
const STEPS_A_MILLISECOND = 1000;
const now = performance.now.bind(performance);

/** Puts a collection on the table, for whoever steps through a failure. */
export function show<Shown extends object>(name: string, shown: Shown): Shown {
  if (typeof shown === 'object' && shown !== null) Trial.current.show(name, shown);
  return shown;
}

/** How many steps the answer takes in `action`. A call of a built-in is no step. */
export function countSteps(action: () => void): number {
  const start = now();
  action();
  return Math.round((now() - start) * STEPS_A_MILLISECOND);
}

export function callsMathRandom(action: () => void): boolean {
  const before = Trial.current.randomCalls;
  action();
  return Trial.current.randomCalls > before;
}
