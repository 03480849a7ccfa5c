import { LIMITS } from '#lib/trace/limits.ts';
import type { RunResult } from '#lib/trace/record/run.ts';
import { type RunRequest, wantsRecording } from '#lib/trace/request.ts';
import { Arrivals } from './arrivals.ts';
import { isResult } from './result-shape.ts';
import { SandboxError, type Spawn, type WorkerMessage } from './protocol.ts';

export interface Watchers {
  /** Abandons the run. The promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Stops the program, but keeps its steps. */
  readonly stop?: AbortSignal;
  /** A stopped run's steps are about to be recorded again. The signal settles for the first few. */
  readonly onStopped?: (steps: number) => AbortSignal;
  /** How long the worker may stay silent. */
  readonly patience?: number;
  readonly onProgress?: (steps: number) => void;
  /** Gets what a task emits. It is the program's word, so check its shape. */
  readonly onEmit?: (value: unknown) => void;
}

/** A worker that had to be ended from outside, and the last step it was known to have reached. */
export interface Interruption {
  readonly cause: 'time' | 'memory' | 'stop';
  readonly steps: number;
  /** Those that it had taken in its first moments. */
  readonly firstSteps: number;
}

const FIRST_MILLISECONDS = 300;
const STARTING_MILLISECONDS = 30_000;
const FINISHING_MILLISECONDS = 120_000;

/** Runs a request in one worker, with a watchdog. */
export function attempt(
  spawn: Spawn,
  request: RunRequest,
  watchers: Watchers,
): Promise<RunResult | Interruption> {
  const { signal, stop, patience = LIMITS.silentMilliseconds } = watchers;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const arrivals = new Arrivals();
    const listening = new AbortController();
    let [steps, firstSteps, started] = [0, 0, 0];
    let watchdog: ReturnType<typeof setTimeout>;

    const settle = (outcome: () => void): void => {
      if (listening.signal.aborted) return;
      listening.abort();
      clearTimeout(watchdog);
      terminate();
      outcome();
    };
    const interrupt = (cause: Interruption['cause']): void =>
      settle(() => resolve({ cause, steps, firstSteps }));
    const fail = (message: string): void => settle(() => reject(new SandboxError(message)));
    const allow = (milliseconds: number, otherwise: () => void): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(otherwise, milliseconds);
    };

    const finish = (result: unknown): void => {
      if (!isResult(result)) throw new TypeError();
      const isRecorded = wantsRecording(request) && !result.disturbed;
      const tables = isRecorded ? arrivals.whole(result.summary.steps) : null;
      settle(() => resolve({ ...result, tables }));
    };
    const receive = (message: WorkerMessage): void => {
      if (message.type === 'done') return finish(message.result);
      if (message.type === 'pages') return arrivals.add(message);
      if (message.type === 'finishing')
        return allow(FINISHING_MILLISECONDS, () => interrupt('memory'));
      allow(patience, () => interrupt('time'));
      if (message.type === 'progress') {
        steps = Math.trunc(message.steps) || 0;
        started ||= performance.now();
        if (performance.now() - started < FIRST_MILLISECONDS) firstSteps = steps;
        watchers.onProgress?.(steps);
      }
      if (message.type === 'emit') watchers.onEmit?.(JSON.parse(message.json));
    };

    const terminate = spawn(request, {
      message(message) {
        if (listening.signal.aborted) return;
        try {
          receive(message as WorkerMessage);
        } catch {
          fail('The program sent back something that cannot be read.');
        }
      },
      failed: (cause, detail) =>
        cause === 'memory' ? interrupt(cause) : fail(`The program could not be started: ${detail}`),
    });
    allow(STARTING_MILLISECONDS, () => fail('The program could not be started: no answer came.'));
    signal?.addEventListener('abort', () => settle(() => reject(signal.reason)), listening);
    stop?.addEventListener('abort', () => interrupt('stop'), listening);
    if (stop?.aborted) interrupt('stop');
  });
}
