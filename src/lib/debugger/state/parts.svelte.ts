import { SvelteMap } from 'svelte/reactivity';
import { hasOperands } from '#lib/debugger/reading/statements.ts';
import type { Focus } from '#lib/debugger/reading/focus.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import type { Parted } from '#lib/trace/parts.ts';
import { type Part, workedOutBy } from '#lib/trace/query/parts.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import type { Run } from './run.ts';

/** One second run serves this many steps on each side of those asked about. */
const NEARBY = { conditions: 3000, lines: 300 };
/** While the timeline is dragged or a key is held, nothing is asked. */
const SETTLE_MILLISECONDS = 150;
const MOST_KEPT = 20_000;

type Purpose = keyof typeof NEARBY;

/** The parts of a run's statements, which are worked out when they are first wanted. */
export class PartStore {
  /** Why the last parts that were wanted are not to be had. */
  problem = $state('');
  /** How far the second run for a line has come, of the steps that it must take. */
  progress: { readonly steps: number; readonly of: number } | null = $state.raw(null);
  /** Null for a step that a second run did not reach. */
  readonly #known = new SvelteMap<number, readonly Part[] | null>();
  readonly #jobs = { conditions: new Job(), lines: new Job() };
  /** The steps that each job is working out. */
  #coming: Partial<Record<Purpose, readonly number[]>> = {};
  #parted: Promise<Parted> | undefined;

  constructor(
    private readonly run: Run,
    private readonly focus: Focus,
  ) {}

  /** Undefined until they are known. */
  of(step: number): readonly Part[] | null | undefined {
    return this.#known.get(step);
  }

  /** Fetches those that are not known yet. Gives the way to take that back, as an effect does. */
  want(steps: readonly number[], purpose: Purpose): (() => void) | undefined {
    const missing = steps.filter((step) => !this.#known.has(step));
    // Nobody asked for operands, so they must not cost a long wait.
    const wanted = missing.filter((step) => purpose === 'lines' || step < LIMITS.pageSteps);
    const coming = this.#coming[purpose];
    if (wanted.every((step) => coming?.includes(step))) return undefined;
    const timer = setTimeout(() => this.#fetch(wanted, purpose), SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }

  /** Ends the second runs that are under way. */
  abandon(): void {
    for (const job of Object.values(this.#jobs)) job.cancel();
    [this.#coming, this.progress] = [{}, null];
  }

  cancel(): void {
    this.abandon();
    this.problem = 'You cancelled this. Step away and back to try again.';
  }

  async #fetch(wanted: number[], purpose: Purpose): Promise<void> {
    const { request, recording } = this.run;
    const latest = Math.max(...wanted);
    const ends = wanted.map((step) => workedOutBy(recording, step));
    const until = Math.max(...ends, Math.min(latest + NEARBY[purpose], recording.lastStep));
    const steps = [...wanted, ...this.#near(latest, purpose, until)];
    const signal = this.#jobs[purpose].start();
    this.#coming[purpose] = steps;
    this.problem = '';
    const onProgress = (taken: number): void => {
      if (purpose === 'lines') this.progress = { steps: taken, of: until };
    };
    try {
      const loading = [
        import('#lib/sandbox/parts.ts'),
        (this.#parted ??= this.#compile()),
      ] as const;
      const [{ workOut }, parted] = await Promise.all(loading);
      const found = await workOut(
        sandbox,
        { request, recording, parted },
        steps,
        until,
        signal,
        onProgress,
      );
      if (this.#known.size > MOST_KEPT) this.#known.clear();
      for (const step of steps) this.#known.set(step, found.get(step) ?? null);
    } catch (error) {
      if (signal.aborted) return;
      this.#parted = undefined;
      this.problem = `The parts could not be worked out. ${(error as Error).message}`;
    }
    delete this.#coming[purpose];
    if (purpose === 'lines') this.progress = null;
  }

  *#near(step: number, purpose: Purpose, until: number): Generator<number> {
    const { recording } = this.run;
    const first = Math.max(step - NEARBY[purpose], 0) - 1;
    const sites = recording.stepsBeyond(
      first,
      1,
      (site) => purpose === 'lines' || hasOperands(recording, site),
    );
    for (const at of sites) {
      if (at > step + NEARBY[purpose]) return;
      if (this.focus.has(at) && workedOutBy(recording, at) <= until) yield at;
    }
  }

  async #compile(): Promise<Parted> {
    const { parted, program } = this.run.exhibit;
    if (parted?.of === program) return parted.load();
    const { compiler } = await import('#lib/editor/client.ts');
    return compiler.ask('compileParts', [program]);
  }
}
