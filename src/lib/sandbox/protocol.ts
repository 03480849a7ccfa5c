import type { TableName } from '#lib/trace/format.ts';
import type { RunResult } from '#lib/trace/record/run.ts';
import type { RunRequest } from '#lib/trace/request.ts';

/** What a worker sends, in this order. It runs one request and is then thrown away. */
export type WorkerMessage =
  | { readonly type: 'started' }
  | { readonly type: 'progress'; readonly steps: number }
  | { readonly type: 'emit'; readonly json: string }
  | { readonly type: 'finishing' }
  | {
      readonly type: 'pages';
      readonly table: TableName;
      /** The rows of the whole table. */
      readonly length: number;
      readonly pages: readonly Int32Array[];
    }
  | { readonly type: 'done'; readonly result: Omit<RunResult, 'tables'> };

/** What a browser's worker sends if it was started without the formatter, and needs it. */
export const NEEDS_FORMATTER = 'needs formatter';

export interface WorkerListener {
  /** A program runs in that worker, so nothing about a message is certain. */
  message(message: unknown): void;
  /** The worker could not start, or died. */
  failed(cause: 'memory' | 'load', detail: string): void;
}

/** Starts a fresh worker on a request, and returns the way to end it. */
export type Spawn = (request: RunRequest, listener: WorkerListener) => () => void;

/** The worker itself failed, through no fault of the program. Trying again may help. */
export class SandboxError extends Error {
  override readonly name = 'SandboxError';
}
