import type { Hooks } from '#lib/trace/record/hooks.ts';
import { Trial } from './trial.ts';

export type StepHooks = Pick<Hooks, 'step' | 'stepOn'>;

/** Counts the answer's steps, and ends a case that takes too many without ending the run. */
export class Meter {
  total = 0;
  site = -1;
  #start = 0;
  #allowed = 0;
  /** Throws if one of the sandbox's own limits has ended the run, which a test may have caught. */
  readonly confirmRunning: () => void;

  constructor(hooks: StepHooks) {
    this.confirmRunning = hooks.step.bind(hooks, 0, -1);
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
    this.site = -1;
  }

  #stop(): never {
    const count = this.#allowed.toLocaleString('en');
    const message = `Your code was still running after ${count} steps, so it was stopped. Is there a loop that never ends?`;
    return Trial.current.fail({ kind: 'endless', message });
  }
}
