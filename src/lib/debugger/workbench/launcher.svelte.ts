import type { Exhibit } from '#lib/debugger/exhibit.ts';
import { withInputs } from '#lib/debugger/input-values.ts';
import { movedBreakpoints } from '#lib/debugger/state/moved-lines.ts';
import type { Run } from '#lib/debugger/state/run.ts';
import type { Session, Wish } from '#lib/debugger/state/session.svelte.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { CompileError, type Place } from '#lib/trace/compile/compile-error.ts';
import { isAnswer } from '#lib/trace/inputs.ts';
import { fileName } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import { carryOver } from './carry-over.ts';
import { samePlace } from './same-place.ts';

/** What a workbench edits, and how that is run. */
export interface Project {
  readonly files: Files;
  edit(files: Files): void;
  /** Rejects with a `CompileError`. */
  prepare(files: Files, signal: AbortSignal): Promise<Exhibit>;
  /** How a run opens when Run is pressed, if not as the last one did. */
  opening?(exhibit: Exhibit): Partial<Wish>;
}

export interface LaunchFailure {
  readonly message: string;
  readonly place: Place | null;
  /** The fault is not the program's. */
  readonly canRetry: boolean;
}

/** A pause in typing that is this long runs the edit, which is compiled meanwhile. */
const PAUSE_MILLISECONDS = 100;
const SETTLING_MILLISECONDS = 400;

const after = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

interface Standing {
  readonly run: Run;
  readonly step: number;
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

/** Takes the editor's text to a run: when Run is pressed, and after that at every edit. */
export class Launcher {
  failure: LaunchFailure | undefined = $state.raw();
  /** The failure came of an edit, so it may only be that the learner is still typing. */
  isQuiet = $state(false);
  hasStarted = $state(false);
  /** The text last sent to run. It is null while the editor's code must wait for Run. */
  launched: string | null = $state(null);
  readonly #compiling = new Job();
  /**
   * Half-typed code may not reach the learner's place or inputs. So until they step or give another
   * input, each edit starts from where they were before the first.
   */
  #followed: { given: Run; from: Standing; to: Standing } | undefined;

  constructor(
    private readonly session: Session,
    private readonly project: Project,
  ) {
    session.beforeNextRun = ({ breakpoints, cursor }, { exhibit }) => {
      const [before, after] = [cursor.run.exhibit.program, exhibit.program];
      if (before !== after) breakpoints.list = movedBreakpoints(breakpoints.list, before, after);
    };
  }

  get isCompiling(): boolean {
    return this.#compiling.isRunning;
  }

  /** Starts afresh, but for the Bench's calls. False if there is no new run. */
  async run(): Promise<boolean> {
    const { session, project } = this;
    const exhibit = await this.#prepare(false);
    if (!exhibit) return false;
    const opened = project.opening?.(exhibit) ?? {};
    const asked = { ...opened, showsFrom: typeof opened.opening === 'number' ? opened.opening : 0 };
    if (asked.values) return session.start({ exhibit, values: {}, ...asked });
    const run = session.tools?.cursor.run;
    if (run?.recording.program.bench && !run.request.inputs!.some(isAnswer))
      return this.#goOn(exhibit);
    return session.start({ exhibit, values: withInputs(session.wish?.values ?? {}, []), ...asked });
  }

  /** Runs an edit, and keeps the learner's inputs and their place in the run. */
  async follow(): Promise<void> {
    const exhibit = await this.#prepare(true);
    if (!exhibit) return;
    if (this.session.tools) await this.#goOn(exhibit, () => this.#hasSettled());
    else await this.session.start({ exhibit, values: {}, ...this.project.opening?.(exhibit) });
  }

  /** Other code has come into the editor, which waits for Run. */
  hold(): void {
    this.stop();
    this.launched = null;
  }

  stop(): void {
    this.#compiling.cancel();
    this.failure = undefined;
  }

  #prepare(isQuiet: boolean): Promise<Exhibit | undefined> {
    const { files } = this.project;
    [this.hasStarted, this.failure, this.isQuiet] = [true, undefined, isQuiet];
    this.launched = JSON.stringify(files);
    return this.#compiling.run(
      async (signal) => {
        const pause = isQuiet && after(PAUSE_MILLISECONDS);
        const exhibit = await this.project.prepare(files, signal).catch(async (error: Error) => {
          if (!isQuiet || (await this.#hasSettled())) throw error;
          return undefined;
        });
        await pause;
        return exhibit;
      },
      (error) => {
        this.failure = failureOf(error);
        this.session.markOld();
      },
    );
  }

  /** Half-typed code is mostly wrong, so a fault is shown only once the typing has stopped. */
  async #hasSettled(): Promise<boolean> {
    const { launched } = this;
    await after(SETTLING_MILLISECONDS);
    return launched === JSON.stringify(this.project.files);
  }

  async #goOn(exhibit: Exhibit, mayFail?: Wish['mayFail']): Promise<boolean> {
    const { session } = this;
    const { cursor } = session.tools!;
    const untouched = this.#followed?.to.run === cursor.run ? this.#followed : undefined;
    const run = untouched?.given ?? cursor.run;
    const inputs = await carryOver(run, exhibit, session.runner);
    if (!inputs && !session.runner.running) session.markOld();
    if (!inputs) return false;
    const shown = cursor.run;
    let from: Standing;
    const opening = (edited: Recording): number => {
      const { step } = cursor;
      from = untouched?.to.step === step ? untouched.from : { run: shown, step };
      return samePlace(from.run.recording, from.step, edited);
    };
    const { maxSteps } = run.request;
    const values = withInputs(run.values, inputs);
    if (!(await session.start({ exhibit, values, opening, maxSteps, mayFail }))) return false;
    const to = { run: cursor.run, step: cursor.step };
    this.#followed = to.run === shown ? undefined : { given: run, from: from!, to };
    return true;
  }
}
