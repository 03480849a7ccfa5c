import { sandbox } from '#lib/sandbox/page.ts';
import { watch } from '#lib/sandbox/watch.ts';
import type { Direction } from '#lib/trace/query/recording.ts';
import { isOnLine, type LineBreakpoint, nearest } from './hits.ts';
import type { Run } from './run.ts';

interface Verdicts {
  /** The steps at which the condition holds. */
  readonly steps: readonly number[];
  /** Why it could not be tried at any step; otherwise empty. */
  readonly failure: string;
}

/** Some visits to a line. One run tries a condition at them all, and Continue pays for it once. */
interface Batch {
  readonly visits: readonly number[];
  verdicts?: Verdicts;
}

/** Batches grow, so an early hit in a long run is found at once, and a late one in a few runs. */
const [FIRST_BATCH, GROWTH, LARGEST_BATCH] = [2000, 16, 400_000];

const known = new WeakMap<Run, WeakMap<LineBreakpoint, Batch[]>>();

function batchesOf(run: Run, breakpoint: LineBreakpoint): Batch[] {
  const cache = known.get(run) ?? known.set(run, new WeakMap()).get(run)!;
  if (cache.has(breakpoint)) return cache.get(breakpoint)!;
  const visits = run.recording.stepsAt(isOnLine(run.recording.program, breakpoint));
  const batches: Batch[] = [];
  for (let size = FIRST_BATCH; visits.length > 0; size = Math.min(size * GROWTH, LARGEST_BATCH)) {
    batches.push({ visits: visits.splice(0, size) });
  }
  cache.set(breakpoint, batches);
  return batches;
}

async function verdictsOf(
  { recording, request }: Run,
  { condition, line }: LineBreakpoint,
  visits: readonly number[],
  signal: AbortSignal,
): Promise<Verdicts> {
  const [answers] = await watch(sandbox, request, recording, [condition], visits, { signal });
  const neverWorks = answers.every(({ failed }) => failed);
  return {
    steps: visits.filter((_, index) => answers[index].truthy),
    failure: neverWorks ? `The condition on line ${line}: ${answers[0].text}` : '',
  };
}

async function search(
  run: Run,
  breakpoint: LineBreakpoint,
  step: number,
  direction: Direction,
  signal: AbortSignal,
): Promise<{ hit: number | null; failure: string }> {
  const batches = batchesOf(run, breakpoint);
  const ahead = batches.filter(({ visits }) => nearest(visits, step, direction) !== null);
  for (const batch of direction === 1 ? ahead : ahead.toReversed()) {
    batch.verdicts ??= await verdictsOf(run, breakpoint, batch.visits, signal);
    const hit = nearest(batch.verdicts.steps, step, direction);
    if (hit !== null) return { hit, failure: '' };
  }
  const failures = ahead.map(({ verdicts }) => verdicts!.failure);
  return { hit: null, failure: failures.includes('') ? '' : (failures[0] ?? '') };
}

export async function tryConditions(
  run: Run,
  breakpoints: readonly LineBreakpoint[],
  step: number,
  direction: Direction,
  signal: AbortSignal,
): Promise<{ hits: (number | null)[]; remark: string }> {
  const all = await Promise.all(
    breakpoints.map((one) => search(run, one, step, direction, signal)),
  );
  return {
    hits: all.map(({ hit }) => hit),
    remark: all.find(({ failure }) => failure)?.failure ?? '',
  };
}
