import type { Hooks } from '#lib/trace/record/hooks.ts';
import { type BulkHooks, watchBulk } from './bulk.ts';
import { Trial } from './trial.ts';

export type StepHooks = Pick<Hooks, 'step' | 'stepOn'> & BulkHooks;

/** About 400 MB, if all of them are kept. */
const MOST_ELEMENTS = 50_000_000;
/** A spread is counted once it is made. Not far beyond this, one more doubling brings V8 down. */
const LONGEST_ARRAY = 10_000_000;
const ELEMENTS_A_STEP = 100;

/** Counts the answer's steps, and ends a case that takes too many without ending the run. */
export class Meter {
  total = 0;
  /** The steps, and what the elements made are worth in steps. */
  effort = 0;
  site = -1;
  #start = 0;
  #allowed = 0;
  #elements = 0;
  /** Throws if one of the sandbox's own limits has ended the run, which a test may have caught. */
  readonly confirmRunning: () => void;

  constructor(hooks: StepHooks) {
    this.confirmRunning = hooks.step.bind(hooks, 0, -1);
    watchBulk(hooks, (elements, isOneArray) => this.#spend(elements, isOneArray));
    for (const name of ['step', 'stepOn'] as const) {
      const step = hooks[name].bind(hooks);
      hooks[name] = (site, scope) => {
        if (++this.total - this.#start > this.#allowed) this.#stop();
        this.effort++;
        this.site = site;
        step(site, scope);
      };
    }
  }

  allow(steps: number): void {
    this.#start = this.total;
    this.#allowed = steps;
    this.#elements = 0;
    this.site = -1;
  }

  #spend(elements: number, isOneArray = false): void {
    this.effort += elements / ELEMENTS_A_STEP;
    const isTooLong = isOneArray && elements > LONGEST_ARRAY;
    if ((this.#elements += elements) <= MOST_ELEMENTS && !isTooLong) return;
    // The harness needs these built-ins to report the failure. The answer's next step ends it.
    this.#elements = this.#allowed = 0;
    const made = isTooLong
      ? `an array of over ${LONGEST_ARRAY.toLocaleString('en')} elements`
      : `strings or arrays of over ${MOST_ELEMENTS.toLocaleString('en')} elements in all`;
    const message = `Your code made ${made}, so it was stopped. Does something grow forever?`;
    Trial.current.fail({ kind: 'endless', message });
  }

  #stop(): never {
    const count = this.#allowed.toLocaleString('en');
    const message = `Your code was still running after ${count} steps, so it was stopped. Is there a loop that never ends?`;
    return Trial.current.fail({ kind: 'endless', message });
  }
}
