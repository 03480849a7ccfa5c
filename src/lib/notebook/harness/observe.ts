import { Trial } from './trial.ts';

// The sandbox's clock ticks once for each step.
const STEPS_A_MILLISECOND = 1000;
const now = performance.now.bind(performance);

/** Puts an array of cards or a pile on the table, for whoever steps through a failure. */
export function show<Cards extends object>(name: string, cards: Cards): Cards {
  if (typeof cards === 'object' && cards !== null) Trial.current.show(name, cards);
  return cards;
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
