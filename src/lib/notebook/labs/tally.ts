import { Random } from '#lib/random/random.ts';
import { seedOf } from './chance.ts';
import type { Example, Snapshot } from './counts.ts';
import type { Settings } from './lab.ts';

type Emit = (snapshot: Snapshot) => void;

/** What one worker is given. Of `workers` in all, it takes every so many seeds from `first`. */
export interface Share {
  readonly settings: Settings;
  readonly first: number;
  readonly workers: number;
}

/** Reports start close together, so that a plot shows at once, and end up this far apart. */
const MOST_TRIALS_UNREPORTED = 250;

/** Counts what a lab's trials find, in the sandbox, and keeps the page told. */
export class Tally {
  /** From 0 to 1. `each` and `seeds` keep it up to date. */
  progress = 0;
  readonly #entries = new Map<string, [string, number, Example]>();
  #trials = 0;
  #nextReport = 1;
  #example: Example = 0;
  #random: Random | undefined;

  constructor(
    private readonly share: Share,
    private readonly emit: Emit,
  ) {}

  /** Runs one trial. The example is what the lab's `open` needs to show it again. */
  trial(example: Example, action: () => void): void {
    this.#example = example;
    this.#random = undefined;
    try {
      action();
    } catch (error) {
      this.report(example);
      throw error;
    }
    if (++this.#trials < this.#nextReport) return;
    this.#nextReport += Math.min(Math.ceil(this.#trials / 8), MOST_TRIALS_UNREPORTED);
    this.report();
  }

  /** Stands in for `Math.random`, so that a trial runs the same whatever ran before it. */
  random(): number {
    return (this.#random ??= new Random(seedOf(this.#example))).nextDouble();
  }

  each<Item extends Example>(examples: readonly Item[], action: (example: Item) => void): void {
    examples.forEach((example, index) => {
      this.progress = (index + 1) / examples.length;
      this.trial(example, () => action(example));
    });
  }

  /** One trial for each seed from 1 to `last` that is this worker's. */
  seeds(last: number, action: (seed: number) => void): void {
    const { first, workers } = this.share;
    const seeds: number[] = [];
    for (let seed = first; seed <= last; seed += workers) seeds.push(seed);
    this.each(seeds, action);
  }

  add(key: string, amount = 1): void {
    const entry = this.#entries.get(key);
    if (entry) entry[1] += amount;
    else this.#entries.set(key, [key, amount, this.#example]);
  }

  report(failed: Example | null = null): void {
    const entries = [...this.#entries.values()];
    this.emit({ trials: this.#trials, progress: this.progress, entries, failed });
  }
}

/** Makes the `main` of a lab's `measure.ts`. */
export function measuring(
  measure: (settings: Settings, tally: Tally, stepsSoFar: () => number) => void,
): (share: Share, emit: Emit, stepsSoFar: () => number) => void {
  return (share, emit, stepsSoFar) => {
    const tally = new Tally(share, emit);
    Math.random = () => tally.random();
    measure(share.settings, tally, stepsSoFar);
    tally.report();
  };
}
