import type { RunRequest } from '#lib/trace/request.ts';
import type { Asked } from '#lib/trace/terminal.ts';
import type { Formatter } from './console.ts';
import type { Log } from './log.ts';
import type { List } from './originals.ts';
import type { Output } from './output.ts';

/** What a run lends to the stand-ins for Node, as the hook `outside`. */
export interface Outside {
  readonly request: RunRequest;
  readonly log: Log;
  readonly output: Output;
  readonly formatter: Formatter;
  readonly asked: List<Asked>;
  exitCode: number | null;
  /** Ends the run, with one more step at the running statement. */
  halt(cause: 'input' | null): never;
  /** Ends the run with an error that the program cannot catch. */
  refuse(message: string): never;
  /** Called after each task and after its promise jobs. True if it ran any of the program. */
  runTicks?(): boolean | undefined;
  /** Called when nothing is left to run. */
  beforeEnd?(): void;
}
