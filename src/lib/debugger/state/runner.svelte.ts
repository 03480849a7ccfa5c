import { type Exhibit, requestOf, type Values } from '#lib/debugger/exhibit.ts';
import { InputError } from '#lib/text/input-error.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { isCall } from '#lib/trace/inputs.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import type { Run } from './run.ts';

export interface Problem {
  readonly message: string;
  /** The fault is not in what was typed, so the same again may work. */
  readonly canRetry: boolean;
}

/** A run's first steps, to look at while the rest is recorded. */
export interface Head {
  readonly steps: number;
  /** Not called if the program ends within them. */
  show(run: Run): void;
}

/** Records one program at a time. A new run abandons the one under way. */
export class Runner {
  /** How many steps the run under way has taken. */
  progress = $state(0);
  /** The steps that a stopped run had taken, while they are being recorded again. */
  stoppedAt: number | null = $state(null);
  problem: Problem | null = $state.raw(null);
  readonly #job = new Job();
  readonly #stop = new Job();

  get running(): boolean {
    return this.#job.isRunning;
  }

  /** Nothing if the run was abandoned, or could not be made: see `problem`. */
  record(
    exhibit: Exhibit,
    values: Values,
    maxSteps: number = LIMITS.pageSteps,
    head?: Head,
  ): Promise<Run | undefined> {
    const onProgress = (steps: number): void => void (this.progress = steps);
    const onStopped = (steps: number): AbortSignal => {
      [this.stoppedAt, this.progress] = [steps, 0];
      return this.#stop.signal;
    };
    [this.progress, this.stoppedAt, this.problem] = [0, null, null];
    return this.#job.run(
      async (signal) => {
        const stop = this.#stop.start();
        let plan = {
          request: requestOf(exhibit, values, maxSteps),
          colourings: exhibit.colourings,
        };
        if (plan.request.inputs?.some(isCall)) {
          const { branchOf } = await import('#lib/debugger/bench/branch.ts');
          plan = await branchOf(plan, signal);
        }
        const runTo = async (most: number): Promise<Run> => {
          const watchers = { signal, stop, onProgress, onStopped };
          const recording = await sandbox.record({ ...plan.request, maxSteps: most }, watchers);
          return { exhibit, values, ...plan, recording };
        };
        if (head && 2 * head.steps < maxSteps) {
          const first = await runTo(head.steps);
          if (first.recording.stopped !== 'steps') return first;
          head.show(first);
        }
        return runTo(maxSteps);
      },
      (error) =>
        (this.problem = { message: error.message, canRetry: !(error instanceof InputError) }),
    );
  }

  /** Ends the program, but keeps its steps. */
  stop(): void {
    this.#stop.cancel();
  }

  abandon(): void {
    this.#job.cancel();
  }
}
