import { prepareProgram } from '#lib/editor/client.ts';
import type { Files, Prepared } from '#lib/editor/prepared.ts';
import { CompileError, type Place } from '#lib/trace/compile/compile-error.ts';
import { fileName } from '#lib/trace/program.ts';
import { Job } from '#lib/ui/job.svelte.ts';

export interface LaunchFailure {
  readonly message: string;
  readonly place: Place | null;
  /** The fault is not the program's. */
  readonly canRetry: boolean;
}

function failureOf(error: Error): LaunchFailure {
  if (!(error instanceof CompileError))
    return { message: error.message, place: null, canRetry: true };
  const { message, place } = error;
  const where = place
    ? `${fileName(place.file)}, line ${place.line}, column ${place.column}. `
    : '';
  return { message: where + message, place, canRetry: false };
}

/** Takes edited text to a program, when Run is pressed. */
export class Launcher {
  failure: LaunchFailure | undefined = $state.raw();
  hasStarted: boolean = $state(false);
  readonly #compiling = new Job();

  get isCompiling(): boolean {
    return this.#compiling.isRunning;
  }

  /** Gives nothing if it fails, or is stopped or overtaken. */
  prepare(entry: string, files: Files): Promise<Prepared | undefined> {
    [this.hasStarted, this.failure] = [true, undefined];
    return this.#compiling.run(
      (signal) => prepareProgram(entry, files, signal),
      (error) => (this.failure = failureOf(error)),
    );
  }

  stop(): void {
    this.#compiling.cancel();
    this.failure = undefined;
  }
}
