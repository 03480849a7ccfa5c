import { AS_IT_LOADED, asyncCause, demandExports, faultOf, LEFT_BEHIND } from './causes.ts';
import { type FieldHooks, watchPrivateFields } from './fields.ts';
import { lockBuiltIns } from './guard.ts';
import { hash } from './hash.ts';
import { Meter, type StepHooks } from './meter.ts';
import { Muffler } from './muffler.ts';
import { USUAL_STEPS } from './register.ts';
import type { Failure, Report } from './test-report.ts';
import { watchShifts } from './shifts.ts';
import { type Test, Trial } from './trial.ts';

/** Runs a module's code again. `fresh` gives the other modules that are loaded anew. */
export type Evaluate = (exports: object, fresh: (path: string) => object | undefined) => void;

export interface Suite {
  readonly hooks: StepHooks & FieldHooks;
  /** The answer and the files of its exercise, by path. */
  readonly modules: ReadonlyMap<string, Evaluate>;
  readonly answerPath: string;
  readonly testsPath: string;
  readonly keepsState?: boolean;
  /** How many steps the answer's top level may take. */
  readonly loadSteps?: number;
  /** Gives the steps that a case may take, in place of what its test asks for. */
  readonly allowance?: () => number;
}

/** An answer whose top level takes more steps than this is not loaded anew for every case. */
const LIGHT_LOAD = 500;
/** One seeded case in this many is run twice, to find what a call leaves behind for the next. */
const RERUN_EVERY = 4;
const MOST_SHRINKING_TRIALS = 1000;
const MOST_SHRINKING_STEPS = 2_000_000;
/** Each trial of a loop that never ends uses a whole allowance, and its steps may be slow ones. */
const MOST_ENDLESS_STEPS = 500_000;

/** An error is known by its class, since two versions of one mistake may word it differently. */
function endingOf(failure: Failure | null): string {
  if (failure?.kind === 'threw') return `threw ${failure.message.split(':')[0]}`;
  if (failure?.kind !== 'wrong') return failure?.kind ?? 'passed';
  return `${failure.message} ${failure.actual?.text} ${failure.difference}`;
}

/** Runs an exercise's tests on an answer. The case that is reported loads it anew, as a replay does. */
export class Runner {
  readonly #meter: Meter;
  readonly #muffler = new Muffler();
  /** The answer's exports, as last loaded. */
  #answer: object = {};
  /** Stays true if the answer’s top level did not finish. */
  #isLoading = false;
  /** The tests, if loading them was heavy work. */
  #kept: Test[] | null = null;

  constructor(private readonly suite: Suite) {
    this.#meter = new Meter(suite.hooks);
    Math.random = Trial.random;
    watchShifts();
    watchPrivateFields(suite.hooks);
    lockBuiltIns();
  }

  /** Emits a report on each of these tests. With none given, returns the titles of them all. */
  main(indexes: readonly number[] | null, emit: (report: Report) => void): string[] | undefined {
    if (!indexes) return this.#load().map(({ title }) => title);
    for (const index of indexes) emit(this.report(index));
  }

  /** Whether some case of a test fails. Nothing is shrunk or printed. */
  fails(index: number): boolean {
    const deals = this.#plan(index).deals();
    return deals.some((deal) => this.#try(index, deal, false, this.#kept) !== null);
  }

  /** The report on a test that is not run. */
  skip(): Report {
    this.#muffler.hear(() => {});
    return { failure: null, site: -1, behaviour: 'skipped' };
  }

  #load(): Test[] {
    Trial.current = new Trial();
    this.#kept = null;
    const start = this.#meter.total;
    this.#meter.allow(this.suite.allowance?.() ?? this.suite.loadSteps ?? USUAL_STEPS);
    const loaded = new Map<string, object>();
    const fresh = (path: string): object | undefined => {
      const evaluate = this.suite.modules.get(path);
      if (!evaluate || loaded.has(path)) return loaded.get(path);
      const exports = {};
      loaded.set(path, exports);
      if (path === this.suite.answerPath) this.#loadAnswer(() => evaluate(exports, fresh), exports);
      else evaluate(exports, fresh);
      return exports;
    };
    fresh(this.suite.testsPath);
    if (this.#meter.total - start > LIGHT_LOAD) this.#kept = Trial.current.tests;
    return Trial.current.tests;
  }

  #loadAnswer(evaluate: () => void, exports: object): void {
    this.#isLoading = true;
    // A whole program tries itself out there, and that output is no part of any test.
    if (this.suite.loadSteps) this.#muffler.mute(evaluate);
    else evaluate();
    this.#isLoading = false;
    demandExports((this.#answer = exports));
  }

  #try(index: number, deal: string | null, reruns: boolean, kept?: Test[] | null): Failure | null {
    let hasPassed = false;
    try {
      if (kept) Trial.current = new Trial(kept);
      const { steps } = (kept ?? this.#load())[index];
      Trial.current.renewSteps = () => this.#meter.allow(this.suite.allowance?.() ?? steps);
      Trial.current.renewSteps();
      Trial.current.run(index, deal);
      if (reruns && !Trial.current.fault) {
        hasPassed = true;
        Trial.current.renewSteps();
        Trial.current.run(index, deal);
      }
    } catch (thrown) {
      Trial.current.fault ??= faultOf(thrown);
    }
    const { fault, table } = Trial.current;
    if (!fault) return null;
    const cause = hasPassed ? LEFT_BEHIND : (fault.cause ?? asyncCause(this.#answer));
    const placed = this.#isLoading ? [cause, AS_IT_LOADED].join(' ').trim() : cause;
    return { ...fault, cause: placed, deal, table };
  }

  /** An answer that throws as it loads leaves no tests. One case then shows the throw. */
  #plan(index: number): Pick<Test, 'deals' | 'simpler' | 'given'> {
    try {
      return this.#load()[index];
    } catch {
      return { deals: () => [null] };
    }
  }

  report(index: number): Report {
    const plan = this.#plan(index);
    const deals = plan.deals();
    const mayRerun = plan.simpler !== undefined && !this.suite.keepsState;
    const endings: string[] = [];
    let failure: Failure | null = null;
    for (const [at, deal] of deals.entries()) {
      const kept = this.#kept;
      const reruns: boolean = mayRerun && !failure && (at + 1) % RERUN_EVERY === 0;
      let found = this.#try(index, deal, reruns, kept);
      // What an earlier case left behind is no fault of this one.
      if (found && kept && !failure) found = this.#try(index, deal, reruns);
      endings.push(endingOf(found));
      failure ??= found;
      if (found?.kind === 'endless') break;
    }
    if (failure && plan.simpler) failure = this.#shrink(index, failure, plan.simpler);
    if (failure && plan.given) failure = { ...failure, given: plan.given(failure.deal!) };
    this.#muffler.hear(() =>
      this.#try(index, failure ? failure.deal : deals[0], failure?.cause === LEFT_BEHIND),
    );
    this.#meter.confirmRunning();
    return { failure, site: this.#meter.site, behaviour: hash(endings.join('\n')) };
  }

  /** After a success it goes on from the same move, as the bolder ones have just been tried. */
  #shrink(index: number, failure: Failure, simpler: NonNullable<Test['simpler']>): Failure {
    const isEndless = failure.kind === 'endless';
    const lastStep = this.#meter.effort + (isEndless ? MOST_ENDLESS_STEPS : MOST_SHRINKING_STEPS);
    let trials = 0;
    const simplify = (known: Failure, skipped: number): Failure => {
      let move = 0;
      for (const deal of simpler(known.deal!)) {
        if (move++ < skipped) continue;
        if (++trials > MOST_SHRINKING_TRIALS || this.#meter.effort > lastStep) return known;
        const found = this.#try(index, deal, known.cause === LEFT_BEHIND);
        if (found?.kind === known.kind) return simplify(found, move - 1);
      }
      return skipped > 0 ? simplify(known, 0) : known;
    };
    return simplify(failure, 0);
  }
}
