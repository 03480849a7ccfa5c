import type { Watchers } from '#lib/sandbox/attempt.ts';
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

/** Where the stretches of a run begin. They grow, so a hit costs a few times the steps before it. */
const STRETCHES = [0, 20_000, 80_000, 320_000, 1_280_000, 5_120_000];
const LARGEST_BATCH = 400_000;

type Watching = Pick<Watchers, 'signal' | 'onProgress'>;

/** By stretch. */
const known = new WeakMap<Run, WeakMap<LineBreakpoint, Batch[][]>>();

function batchesIn({ recording }: Run, breakpoint: LineBreakpoint, stretch: number): Batch[] {
  const batches: { visits: number[] }[] = [];
  const isVisit = isOnLine(recording.program, breakpoint);
  for (const step of recording.stepsBeyond(STRETCHES[stretch] - 1, 1, isVisit)) {
    if (step >= STRETCHES[stretch + 1]) break;
    if ((batches.at(-1)?.visits.length ?? LARGEST_BATCH) === LARGEST_BATCH)
      batches.push({ visits: [] });
    batches.at(-1)!.visits.push(step);
  }
  return batches;
}

/** Those with a visit beyond `step`, the nearest first. A stretch is read only when it is reached. */
function* batchesBeyond(
  run: Run,
  breakpoint: LineBreakpoint,
  step: number,
  direction: Direction,
): Generator<Batch> {
  const cache = known.get(run) ?? known.set(run, new WeakMap()).get(run)!;
  const stretches = cache.get(breakpoint) ?? cache.set(breakpoint, []).get(breakpoint)!;
  const own = STRETCHES.findLastIndex((first) => first <= Math.max(step, 0));
  for (let at = own; at in STRETCHES; at += direction) {
    const all = (stretches[at] ??= batchesIn(run, breakpoint, at));
    const ahead = all.filter(({ visits }) => nearest(visits, step, direction) !== null);
    yield* direction === 1 ? ahead : ahead.toReversed();
  }
}

async function verdictsOf(
  { recording, request }: Run,
  { condition, line }: LineBreakpoint,
  visits: readonly number[],
  watching: Watching,
): Promise<Verdicts> {
  const [answers] = await watch(sandbox, request, recording, [condition], visits, watching);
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
  watching: Watching,
): Promise<{ hit: number | null; failure: string }> {
  const failures: string[] = [];
  for (const batch of batchesBeyond(run, breakpoint, step, direction)) {
    batch.verdicts ??= await verdictsOf(run, breakpoint, batch.visits, watching);
    const hit = nearest(batch.verdicts.steps, step, direction);
    if (hit !== null) return { hit, failure: '' };
    failures.push(batch.verdicts.failure);
  }
  return { hit: null, failure: failures.includes('') ? '' : (failures[0] ?? '') };
}

export async function tryConditions(
  run: Run,
  breakpoints: readonly LineBreakpoint[],
  step: number,
  direction: Direction,
  watching: Watching,
): Promise<{ hits: (number | null)[]; remark: string }> {
  const all = await Promise.all(
    breakpoints.map((one) => search(run, one, step, direction, watching)),
  );
  return {
    hits: all.map(({ hit }) => hit),
    remark: all.find(({ failure }) => failure)?.failure ?? '',
  };
}
