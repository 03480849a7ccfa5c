import { prepareProgram } from '#lib/editor/client.ts';
import type { Files, Prepared } from '#lib/editor/prepared.ts';
import { CompileError, type Place } from '#lib/trace/compile/compile-error.ts';
import { fileName } from '#lib/trace/program.ts';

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
  #compiling: AbortController | undefined = $state.raw();

  get isCompiling(): boolean {
    return this.#compiling !== undefined;
  }

  /** Gives nothing if it fails, or is stopped or overtaken. */
  async prepare(entry: string, files: Files): Promise<Prepared | undefined> {
    this.stop();
    this.hasStarted = true;
    const { signal } = (this.#compiling = new AbortController());
    try {
      return await prepareProgram(entry, files, signal);
    } catch (error) {
      if (!signal.aborted) this.failure = failureOf(error as Error);
    } finally {
      if (!signal.aborted) this.#compiling = undefined;
    }
  }

  stop(): void {
    this.#compiling?.abort();
    this.#compiling = this.failure = undefined;
  }
}
