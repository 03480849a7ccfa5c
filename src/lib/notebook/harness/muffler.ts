import { OUTPUT_DIVIDER } from './test-report.ts';

const MOST_CALLS = 40;

/** Lets the answer print in one case of each test. In all of them, it would be a flood. */
export class Muffler {
  readonly #log = console.log;
  #callsLeft = 0;

  constructor() {
    for (const [name, print] of Object.entries(console)) {
      Reflect.set(console, name, (...values: unknown[]) => {
        if (this.#callsLeft === 0) return;
        print(...values);
        if (--this.#callsLeft === 0) this.#log('… (any more is left out)');
      });
    }
  }

  hear(action: () => void): void {
    this.#log(OUTPUT_DIVIDER);
    this.#callsLeft = MOST_CALLS;
    action();
    this.#callsLeft = 0;
  }
}
