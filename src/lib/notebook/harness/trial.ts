import { Random } from '#lib/random/random.ts';
import type { Exposed, Fault } from './test-report.ts';

export interface Test {
  readonly title: string;
  /** Each case as a text: rows of faces, or a plan in JSON. Null stands for a test's only case. */
  readonly deals: () => readonly (string | null)[];
  /** The cases that are one move simpler. Absent if a failing case is not shrunk. */
  readonly simpler?: (deal: string) => Iterable<string>;
  /** A case in words, if its text is a plan. */
  readonly given?: (deal: string) => string;
  /** How many steps of the answer one case may take. */
  readonly steps: number;
  readonly run: (deal: string | null) => void;
}

/** One case of one test, from the loading of the answer to the end of the test's body. */
export class Trial {
  /** Stands in wherever no exercise is being checked, as in the playground. */
  static readonly outside = new Trial();
  static current = Trial.outside;
  /** The tests are a learner's, and may not look inside the code under test. */
  static isSealed = false;

  readonly table: Exposed[] = [];
  /** The first fault. It is kept here, since the answer may catch what is thrown. */
  fault: Fault | null = null;
  randomCalls = 0;
  readonly shifts = new Set<string>();
  /** Gives the case its whole allowance of steps again. */
  renewSteps: () => void = () => {};
  onShow: (name: string, shown: object) => void = () => {};
  readonly #random = new Random(0);

  /** `isAlone` if it belongs to a learner's own program, and to no exercise. */
  constructor(
    readonly tests: Test[] = [],
    readonly isAlone = false,
  ) {}

  /** Stands in for `Math.random`, so that a case runs the same whatever ran before it. */
  static random(): number {
    Trial.current.randomCalls++;
    return Trial.current.#random.nextDouble();
  }

  run(index: number, deal: string | null): void {
    this.tests[index].run(deal);
  }

  show(name: string, shown: object): void {
    const className =
      Array.isArray(shown) || !(Symbol.iterator in shown) ? '' : shown.constructor.name;
    if (!this.table.some((known) => known.name === name)) this.table.push({ name, className });
    this.onShow(name, shown);
  }

  fail(fault: Fault): never {
    this.fault ??= fault;
    const { message, expected, actual, difference } = this.fault;
    const text = expected ? `${message}: expected ${expected.text}, got ${actual?.text}` : message;
    const where = difference ? `. First difference at ${difference}` : '';
    throw Object.assign(new Error(text + where), { name: 'Test failed' });
  }
}
