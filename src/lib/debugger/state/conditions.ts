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

const known = new WeakMap<Run, WeakMap<LineBreakpoint, Verdicts>>();

/** One run tries a condition at every visit to its line, so Continue pays for it once. */
async function verdictsOf(
  run: Run,
  breakpoint: LineBreakpoint,
  signal: AbortSignal,
): Promise<Verdicts> {
  const cache = known.get(run) ?? known.set(run, new WeakMap()).get(run)!;
  if (cache.has(breakpoint)) return cache.get(breakpoint)!;
  const { recording, request } = run;
  const visits = recording.stepsAt(isOnLine(recording.program, breakpoint));
  const [answers] = await watch(sandbox, request, recording, [breakpoint.condition], visits, {
    signal,
  });
  const neverWorks = answers.length > 0 && answers.every(({ failed }) => failed);
  const verdicts = {
    steps: visits.filter((_, index) => answers[index].truthy),
    failure: neverWorks ? `The condition on line ${breakpoint.line}: ${answers[0].text}` : '',
  };
  cache.set(breakpoint, verdicts);
  return verdicts;
}

export async function tryConditions(
  run: Run,
  breakpoints: readonly LineBreakpoint[],
  step: number,
  direction: Direction,
  signal: AbortSignal,
): Promise<{ hits: (number | null)[]; remark: string }> {
  const all = await Promise.all(breakpoints.map((one) => verdictsOf(run, one, signal)));
  return {
    hits: all.map(({ steps }) => nearest(steps, step, direction)),
    remark: all.find(({ failure }) => failure)?.failure ?? '',
  };
}
