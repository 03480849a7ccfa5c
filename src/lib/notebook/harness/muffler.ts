import { tap, untappedLog } from './console-tap.ts';
import { OUTPUT_DIVIDER } from './test-report.ts';

const MOST_CALLS = 40;

/** Lets the answer print in one case of each test. In all of them, it would be a flood. */
export class Muffler {
  #callsLeft = 0;

  constructor() {
    tap.gate = (print) => {
      if (this.#callsLeft === 0) return;
      print();
      if (--this.#callsLeft === 0) untappedLog('… (any more is left out)');
    };
  }

  mute(action: () => void): void {
    const left = this.#callsLeft;
    this.#callsLeft = 0;
    action();
    this.#callsLeft = left;
  }

  hear(action: () => void): void {
    untappedLog(OUTPUT_DIVIDER);
    this.#callsLeft = MOST_CALLS;
    action();
    this.#callsLeft = 0;
  }
}
