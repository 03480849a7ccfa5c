import type { Hooks } from '#lib/trace/record/hooks.ts';

export type PlaceHooks = Pick<
  Hooks,
  'step' | 'stepOn' | 'enter' | 'leave' | 'fail' | 'suspend' | 'resume'
>;

/** Tells the learner's tests from the code under test, in a program that holds both. */
export interface Borders {
  /** The line of each site in the tests. */
  readonly lines: Readonly<Record<number, number>>;
  /** For each scope that is entered by a call and left at its end, whether it is in the tests. */
  readonly calls: Readonly<Record<number, boolean>>;
}

/** Follows a run back and forth between the learner's tests and the code under test. */
export class Whereabouts {
  /** The running code is a test's own, or a built-in that it called. In doubt, it is not. */
  isInTests = false;
  /** The tests' line that is running, or that a throw came from. */
  line: number | undefined;
  steps = 0;
  onStep: () => void = () => {};
  #isThrowing = false;

  constructor(hooks: PlaceHooks, { lines, calls }: Borders) {
    for (const name of ['step', 'stepOn'] as const) {
      const step = hooks[name].bind(hooks);
      hooks[name] = (site, scope) => {
        this.steps++;
        this.#isThrowing = false;
        this.isInTests = site in lines;
        this.line = lines[site] ?? this.line;
        this.onStep();
        step(site, scope);
      };
    }
    this.#followCalls(hooks, calls);
  }

  #followCalls(hooks: PlaceHooks, calls: Borders['calls']): void {
    const [enter, leave, fail] = [
      hooks.enter.bind(hooks),
      hooks.leave.bind(hooks),
      hooks.fail.bind(hooks),
    ];
    const callers: Pick<Whereabouts, 'isInTests' | 'line'>[] = [];
    hooks.enter = (scope, parent) => {
      if (scope in calls) {
        callers.push({ isInTests: this.isInTests, line: this.line });
        this.isInTests = calls[scope];
      }
      return enter(scope, parent);
    };
    hooks.fail = (error, frame) => {
      this.#isThrowing = true;
      return fail(error, frame);
    };
    hooks.leave = (nothing, frame) => {
      const caller = callers.pop();
      this.isInTests = caller?.isInTests ?? false;
      if (caller?.isInTests && !this.#isThrowing) this.line = caller.line;
      leave(nothing, frame);
    };
    for (const name of ['suspend', 'resume'] as const) {
      const pause = hooks[name].bind(hooks);
      hooks[name] = (value, frame) => {
        this.isInTests = false;
        return pause(value, frame);
      };
    }
  }
}
