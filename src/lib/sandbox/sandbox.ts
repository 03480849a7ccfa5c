import type { ProgramError } from '#lib/trace/format.ts';
import { type Limit, STEPS_REPORTED_SINGLY } from '#lib/trace/limits.ts';
import { Recording } from '#lib/trace/query/recording.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { attempt, type Interruption, type Watchers } from './attempt.ts';
import { SandboxError, type Spawn } from './protocol.ts';

/** How a run went, when nothing was recorded. */
export interface Outcome {
  readonly steps: number;
  readonly output: readonly string[];
  readonly error: ProgramError | null;
  readonly stopped: Limit | null;
  /** What a task returned. It is the program's word, so check its shape. */
  readonly returned: unknown;
}

/** When a hang is only being placed, this much silence will do. */
const PLACING_MILLISECONDS = 1000;

/** Runs programs within limits, each in a worker of its own. */
export class Sandbox {
  constructor(readonly spawn: Spawn) {}

  /** Always gives the steps that could be had, however the program ends. */
  async record(request: RunRequest, watchers: Watchers = {}): Promise<Recording> {
    const result = await attempt(this.spawn, request, watchers);
    if ('cause' in result) return this.#recover(request, result, watchers);
    if (!result.tables) return this.record({ ...request, iterate: undefined }, watchers);
    return new Recording(request.program, { ...result.summary, tables: result.tables });
  }

  /** Runs a program for its output and result alone. */
  async run(request: RunRequest, watchers: Watchers = {}): Promise<Outcome> {
    const result = await attempt(this.spawn, { ...request, countOnly: true }, watchers);
    if ('cause' in result) {
      return {
        steps: result.steps,
        output: [],
        error: null,
        stopped: result.cause,
        returned: undefined,
      };
    }
    const { steps, output, error, stopped } = result.summary;
    const returned = result.returned === null ? undefined : JSON.parse(result.returned);
    return { steps, output, error, stopped, returned };
  }

  /** A worker that is ended takes its recording with it. Runs replay exactly, so it is made again. */
  async #recover(
    request: RunRequest,
    lost: Interruption,
    { signal, onProgress, onStopped }: Watchers,
  ): Promise<Recording> {
    let { steps } = lost;
    if (lost.cause === 'time' && steps >= STEPS_REPORTED_SINGLY) {
      const watchers = { signal, patience: PLACING_MILLISECONDS };
      const closer = await attempt(this.spawn, { ...request, reportFrom: steps }, watchers);
      if ('cause' in closer) steps = Math.max(steps, closer.steps);
    }
    let stop = lost.cause === 'stop' ? onStopped?.(steps) : undefined;
    // The last step reported may be past the point where memory ran short.
    for (const most of [steps, stop ? lost.firstSteps : Math.ceil(steps / 2), 1]) {
      const again = { ...request, maxSteps: Math.max(most, 1) };
      const result = await attempt(this.spawn, again, { signal, stop, onProgress });
      stop = undefined;
      if ('cause' in result || !result.tables) continue;
      const { summary, tables } = result;
      const stopped = summary.stopped === 'steps' ? lost.cause : summary.stopped;
      return new Recording(request.program, { ...summary, tables, stopped });
    }
    throw new SandboxError('The program stopped answering before its first step.');
  }
}
