import type { Hooks } from '#lib/trace/record/hooks.ts';
import { watchBulk } from './bulk.ts';
import { Trial } from './trial.ts';

export type StepHooks = Pick<Hooks, 'step' | 'stepOn'>;

/** About 400 MB, if all of them are kept. */
const MOST_ELEMENTS = 50_000_000;

/** Counts the answer's steps, and ends a case that takes too many without ending the run. */
export class Meter {
  total = 0;
  site = -1;
  #start = 0;
  #allowed = 0;
  #elements = 0;
  /** Throws if one of the sandbox's own limits has ended the run, which a test may have caught. */
  readonly confirmRunning: () => void;

  constructor(hooks: StepHooks) {
    this.confirmRunning = hooks.step.bind(hooks, 0, -1);
    watchBulk((elements) => this.#spend(elements));
    for (const name of ['step', 'stepOn'] as const) {
      const step = hooks[name].bind(hooks);
      hooks[name] = (site, scope) => {
        if (++this.total - this.#start > this.#allowed) this.#stop();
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

  #spend(elements: number): void {
    if ((this.#elements += elements) <= MOST_ELEMENTS) return;
    // The harness needs these built-ins to report the failure. The answer's next step ends it.
    this.#elements = this.#allowed = 0;
    const message = `Your code made arrays of over ${MOST_ELEMENTS.toLocaleString('en')} elements in all, so it was stopped. Does something grow forever?`;
    Trial.current.fail({ kind: 'endless', message });
  }

  #stop(): never {
    const count = this.#allowed.toLocaleString('en');
    const message = `Your code was still running after ${count} steps, so it was stopped. Is there a loop that never ends?`;
    return Trial.current.fail({ kind: 'endless', message });
  }
}
