import type { Program } from '#lib/trace/program.ts';
import { Compiler } from './compiler.ts';
import type { Files, Prepared } from './prepared.ts';

/** The page's one compiler. Its worker is fetched by the first question. */
export const compiler = new Compiler(
  () => new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' }),
);

/**
 * A program for the debugger. `files` overlay the course's library. Rejects with a `CompileError`
 * if the program cannot run, and with a `CompilerFailure` if trying again may help.
 */
export function prepareProgram(
  entry: string,
  files: Files,
  signal?: AbortSignal,
): Promise<Prepared> {
  // The copy is because Svelte's proxies cannot be sent to a worker.
  return compiler.ask('prepare', [entry, { ...files }], signal);
}

/** As `prepareProgram`, but with no colours or diagram, for a program that is only to be run. */
export function compileProgram(
  entry: string,
  files: Files,
  signal?: AbortSignal,
): Promise<Program> {
  return compiler.ask('compile', [entry, { ...files }], signal);
}
