import { type Exhibit, requestOf, type Values } from '#lib/debugger/exhibit.ts';
import { InputError } from '#lib/random/input-error.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import { LIMITS } from '#lib/trace/limits.ts';
import type { Run } from './run.ts';

export interface Problem {
  readonly message: string;
  /** The fault is not in what was typed, so the same again may work. */
  readonly canRetry: boolean;
}

/** Records one program at a time. A new run abandons the one under way. */
export class Runner {
  running = $state(false);
  /** How many steps the run under way has taken. */
  progress = $state(0);
  problem: Problem | null = $state.raw(null);
  #abandon = new AbortController();
  #stop = new AbortController();

  /** Null if the run was abandoned, or could not be made: see `problem`. */
  async record(
    exhibit: Exhibit,
    values: Values,
    maxSteps: number = LIMITS.pageSteps,
  ): Promise<Run | null> {
    this.abandon();
    const { signal } = (this.#abandon = new AbortController());
    const { signal: stop } = (this.#stop = new AbortController());
    const onProgress = (steps: number): void => void (this.progress = steps);
    [this.running, this.progress, this.problem] = [true, 0, null];
    try {
      const request = requestOf(exhibit, values, maxSteps);
      const recording = await sandbox.record(request, { signal, stop, onProgress });
      return signal.aborted ? null : { exhibit, values, request, recording };
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      if (!signal.aborted) this.problem = { message, canRetry: !(error instanceof InputError) };
      return null;
    } finally {
      if (!signal.aborted) this.running = false;
    }
  }

  /** Ends the program, but keeps its steps. */
  stop(): void {
    this.#stop.abort();
  }

  abandon(): void {
    this.#abandon.abort();
    this.running = false;
  }
}
