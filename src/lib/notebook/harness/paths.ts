import type { Picker } from '#lib/random/pickers.ts';
import { refuseMisuse } from './expect.ts';
import { Trial } from './trial.ts';

export interface Path<Result> {
  readonly result: Result;
  /** The chance of this path is one in this many. */
  readonly oneIn: number;
}

/** Calls `run` once for every sequence of answers that `pick` could give it. */
export function everyPath<Result>(run: (pick: Picker) => Result): Path<Result>[] {
  const paths: Path<Result>[] = [];
  const picks: number[] = [];
  for (;;) {
    const bounds: number[] = [];
    const result = run((n) => {
      if (!Number.isInteger(n) || n <= 0) {
        Trial.current.fail({ kind: 'wrong', message: `pick(${n}) has no whole number to give.` });
      }
      return (picks[bounds.push(n) - 1] ??= 0);
    });
    paths.push({ result, oneIn: bounds.reduce((product, n) => product * n, 1) });
    picks.length = bounds.length;
    while (picks.length > 0 && picks.at(-1)! + 1 >= bounds[picks.length - 1]) picks.pop();
    if (picks.length === 0) return paths;
    picks[picks.length - 1]++;
  }
}

const divisor = (a: bigint, b: bigint): bigint => (b === 0n ? a : divisor(b, a % b));

/** The exact chance of each result, likeliest first, as fractions in lowest terms: `5/27`. */
export function chances(run: (pick: Picker) => string): Map<string, string> {
  const sums = new Map<string, [bigint, bigint]>();
  for (const { result, oneIn } of everyPath(run)) {
    if (typeof result === 'object') {
      refuseMisuse("chances counts equal texts, so return one, such as items.join(' ').");
    }
    const [above, below] = sums.get(result) ?? [0n, 1n];
    const [top, bottom] = [above * BigInt(oneIn) + below, below * BigInt(oneIn)];
    const common = divisor(top, bottom);
    sums.set(result, [top / common, bottom / common]);
  }
  const sorted = [...sums].sort(([, [a, b]], [, [c, d]]) => Number(c * b - a * d));
  return new Map(sorted.map(([result, fraction]) => [result, fraction.join('/')]));
}
