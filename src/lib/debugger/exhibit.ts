import type { ClassLayout } from '#lib/diagrams/classes/shapes.ts';
import type { ChartLayout } from '#lib/diagrams/statechart/shapes.ts';
import type { Prepared } from '#lib/editor/prepared.ts';
import { parseSeed } from '#lib/random/seed.ts';
import type { Chart } from '#lib/trace/chart.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import type { Parted } from '#lib/trace/parts.ts';
import type { Program } from '#lib/trace/program.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { inputsOf } from './input-values.ts';
import type { Setup } from './setup.ts';

/** All that the debugger is handed. It knows no game by name. */
export interface Exhibit extends Omit<Prepared, 'classes'> {
  /** The class diagram, or the way to fetch one that is not empty. */
  readonly classes: ClassLayout | (() => Promise<ClassLayout>);
  /** Fetches a built program with its parts noted. For any other, the page's compiler does that. */
  readonly parted?: { readonly of: Program; load(): Promise<Parted> };
  /** The paths of the files that the learner has changed. */
  readonly edited?: readonly string[];
  /** Its address under `/debug/`: `war`, `pile/shared-array`. Absent if it has none. */
  readonly name?: string;
  /** What the program's `setup.ts` exports, if it has one. */
  readonly setup?: Setup;
  /** Laid out when the site was built. Any other chart is laid out on the page. */
  readonly drawnChart?: { readonly chart: Chart; readonly layouts: readonly ChartLayout[] };
  /** Added to every request: a `task` and its input, classes to `iterate`, or a `seed`. */
  readonly request?: Pick<RunRequest, 'task' | 'iterate' | 'seed'>;
}

/** What picks one run of a program, as in its address: `seed`, `hands`, `moves`, `inputs`. */
export type Values = Readonly<Record<string, string>>;

export const DEFAULT_SEED = '1';

/** Throws an `InputError` that quotes a value which cannot be read. */
export function requestOf(
  { program, setup, request }: Pick<Exhibit, 'program' | 'setup' | 'request'>,
  values: Values,
  maxSteps: number = LIMITS.pageSteps,
): RunRequest {
  const seed = parseSeed(values.seed ?? DEFAULT_SEED);
  const inputs = inputsOf(values);
  if (!program.machine) return { program, maxSteps, seed, inputs, ...request };
  const start = setup?.start?.(seed, values) ?? { input: { seed }, events: [] };
  return {
    program,
    maxSteps,
    seed,
    inputs,
    start: setup?.play ? { ...start, hasPlayer: true } : start,
    ...request,
  };
}
