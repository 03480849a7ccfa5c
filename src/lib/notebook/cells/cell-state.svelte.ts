import { preludes } from 'virtual:course/site';
import type { Exhibit } from '#lib/debugger/exhibit.ts';
import { compileProgram, prepareProgram } from '#lib/editor/client.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import type { Place } from '#lib/trace/compile/compile-error.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import type { CellData, CellResult, CellSource } from './cell.ts';
import { CellDraft } from './draft.ts';
import { runCell } from './run.ts';

/** A cell's code, which is saved as it is typed, and what came of running it. */
export class CellState {
  result: CellResult;
  exhibit = $state.raw<Exhibit | null>(null);
  readonly draft: CellDraft;
  #ran: Files;
  readonly #job = new Job();

  constructor(private readonly cell: CellData) {
    this.draft = new CellDraft(cell);
    this.result = $state.raw(cell.first);
    this.#ran = $state.raw(this.#filesWith(({ code }) => code));
  }

  get code(): string {
    return this.draft.code;
  }

  /** The learner's code from before a reset, until the next edit. */
  get discarded(): string | null {
    return this.draft.undone?.own.code ?? null;
  }

  get files(): Files {
    return this.#filesWith((source) => new CellDraft(source).code);
  }

  get isBusy(): boolean {
    return this.#job.isRunning;
  }

  /** Whether the result comes from other code than is shown, here or in a cell that this names. */
  get isStale(): boolean {
    return Object.entries(this.files).some(([path, code]) => {
      const isUsed = path === this.cell.path || this.code.includes(path.replace(/.*\/|\.ts$/g, ''));
      return isUsed && code !== this.#ran[path];
    });
  }

  edit(code: string): void {
    this.draft.edit(code);
  }

  reset(): void {
    this.stop();
    this.draft.reset();
    this.result = this.cell.first;
    this.#ran = this.#filesWith((source) => source.code);
  }

  run(): Promise<void> {
    return this.#attempt(async (files, signal) => {
      const compile = (entry: string, all: Files): ReturnType<typeof compileProgram> =>
        compileProgram(entry, all, signal);
      const result = await runCell(this.cell.path, files, { sandbox, compile, preludes, signal });
      signal.throwIfAborted();
      [this.result, this.#ran] = [result, files];
      if (!result.problem || this.cell.first.problem) this.draft.noteRun();
    });
  }

  debug(): Promise<void> {
    return this.#attempt(async (files, signal) => {
      this.exhibit = await prepareProgram(this.cell.path, files, signal);
    });
  }

  stop(): void {
    this.#job.cancel();
  }

  #attempt(work: (files: Files, signal: AbortSignal) => Promise<void>): Promise<void> {
    const { files } = this;
    const onfail = ({ message, place }: Error & { place?: Place | null }): void => {
      const line = place?.file === this.cell.path ? place.line : null;
      this.result = { output: [], problem: line ? `${message} (line ${line})` : message, line };
      this.#ran = files;
    };
    return this.#job.run((signal) => work(files, signal), onfail);
  }

  #filesWith(code: (source: CellSource) => string): Files {
    const { support, earlier } = this.cell;
    const cells = [...earlier, this.cell].map((source) => [source.path, code(source)]);
    return { ...support, ...Object.fromEntries(cells) };
  }
}
