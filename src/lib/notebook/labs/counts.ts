import { sum } from './numbers.ts';

/** All that is needed to run one trial again: a seed, a size, a list of picks. */
export type Example = number | string;

/** A key, its total, and the first trial that added to it. */
export type Entry = readonly [key: string, amount: number, example: Example];

/** What a lab has counted so far, as it leaves the sandbox. */
export interface Snapshot {
  readonly trials: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly entries: readonly Entry[];
  /** The trial that threw, if one did. */
  readonly failed: Example | null;
}

/** What some of `workers` have counted, as if one had played all their seeds in order. */
export function merge(snapshots: readonly Snapshot[], workers: number): Snapshot {
  const entries = new Map<string, Entry>();
  for (const [key, amount, example] of snapshots.flatMap(({ entries }) => entries)) {
    const [, before, other] = entries.get(key) ?? [key, 0, example];
    entries.set(key, [key, before + amount, example < other ? example : other]);
  }
  return {
    trials: sum(snapshots.map(({ trials }) => trials)),
    progress: sum(snapshots.map(({ progress }) => progress)) / workers,
    entries: [...entries.values()],
    failed: snapshots.find(({ failed }) => failed !== null)?.failed ?? null,
  };
}

/** A snapshot, to be read by key. */
export class Counts {
  readonly trials: number;
  readonly #entries: ReadonlyMap<string, Entry>;

  constructor(
    { trials, entries }: Pick<Snapshot, 'trials' | 'entries'> = { trials: 0, entries: [] },
  ) {
    this.trials = trials;
    this.#entries = new Map(entries.map((entry) => [entry[0], entry]));
  }

  get keys(): string[] {
    return [...this.#entries.keys()];
  }

  amount(key: string): number {
    return this.#entries.get(key)?.[1] ?? 0;
  }

  /** A key's amount for each trial. */
  share(key: string): number {
    return this.amount(key) / (this.trials || 1);
  }

  /** The first trial that added to a key. */
  trial(key: string): { readonly example: Example } | undefined {
    const entry = this.#entries.get(key);
    return entry && { example: entry[2] };
  }
}
