/** A peer is stepped for this long, and its rate taken. */
export const PEER_MILLISECONDS = 3000;

const usesCpuTime = process.argv.includes('--cpu');

/** Milliseconds of real time or, for a busy machine, of this process's CPU time. */
export function now(): number {
  if (!usesCpuTime) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timed(action: () => unknown): number {
  const start = now();
  action();
  return now() - start;
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/** The median of five measurements, one after another. */
export async function median(measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < 5) values.push(await measure());
  return percentile(values, 50);
}

/** Steps from all over a run, in an order that no cache can foresee. */
export function scatteredSteps(steps: number, count: number): number[] {
  const golden = (Math.sqrt(5) - 1) / 2;
  return Array.from({ length: count }, (_, n) => Math.floor(((n * golden) % 1) * steps));
}
