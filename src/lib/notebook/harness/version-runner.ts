import { Luck } from './luck.ts';
import { Runner, type Suite } from './runner.ts';
import { seal, type SealHooks } from './seal.ts';
import type { Report } from './test-report.ts';
import { type Borders, type PlaceHooks, Whereabouts } from './whereabouts.ts';

/** One of the learner's tests, and how many steps a case of it may take. */
export interface PickedTest {
  readonly title: string;
  readonly index: number;
  readonly steps: number;
}

/** The learner's file is at `testsPath`, and one version of the code under test at `answerPath`. */
export interface VersionSuite extends Pick<Suite, 'modules' | 'answerPath' | 'testsPath'> {
  readonly hooks: Suite['hooks'] & PlaceHooks & SealHooks;
  readonly borders: Borders;
  readonly privateNames: readonly string[];
  readonly picked: readonly PickedTest[];
  /** For loading the file, when no test is running. */
  readonly steps: number;
}

/** A test that draws random numbers is run with this many lucks, or until it has taken these steps. */
const MOST_LUCKS = 30;
const MOST_LUCK_STEPS = 2_000_000;

/** Runs a learner's own tests on one version, right or wrong, of the code under test. */
export class VersionRunner {
  readonly #luck = new Luck();
  readonly #where: Whereabouts;
  readonly #runner: Runner;
  #allowed: number;

  constructor(private readonly suite: VersionSuite) {
    this.#allowed = suite.steps;
    this.#runner = new Runner({ ...suite, keepsState: true, allowance: () => this.#allowed });
    // After the runner, whose meter takes steps of its own that belong to no line.
    this.#where = new Whereabouts(suite.hooks, suite.borders);
    seal(suite.hooks, this.#where, suite.privateNames);
  }

  /** As `Runner.main`, where the indexes are places in `picked`. */
  main(indexes: readonly number[] | null, emit: (report: Report) => void): string[] | undefined {
    if (!indexes) return this.#runner.main(null, emit);
    for (const index of indexes) emit(this.#report(this.suite.picked[index]));
  }

  #report({ title, index, steps: allowed }: PickedTest): Report {
    [this.#allowed, this.#luck.turn, this.#luck.wasUsed] = [allowed, 0, false];
    if (!this.#has(title, index)) return this.#runner.skip();
    const start = this.#where.steps;
    const fails = this.#runner.fails(index);
    const steps = this.#where.steps - start;
    const otherLuck = this.#luck.wasUsed ? this.#luckThatDiffers(index, fails, start) : null;
    const luck = (this.#luck.turn = fails ? 0 : (otherLuck ?? 0));
    const report = this.#runner.report(index);
    const failure = report.failure && { ...report.failure, luck, isFluke: otherLuck !== null };
    return { ...report, failure, steps, line: this.#where.line };
  }

  /** A file may make its tests from what the code under test gives. One that throws fails them all. */
  #has(title: string, index: number): boolean {
    try {
      return this.#runner.main(null, () => {})![index] === title;
    } catch {
      return true;
    }
  }

  #luckThatDiffers(index: number, fails: boolean, start: number): number | null {
    while (++this.#luck.turn < MOST_LUCKS && this.#where.steps - start < MOST_LUCK_STEPS) {
      if (this.#runner.fails(index) !== fails) return this.#luck.turn;
    }
    return null;
  }
}
