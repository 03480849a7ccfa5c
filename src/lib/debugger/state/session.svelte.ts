import type { Exhibit, Values } from '#lib/debugger/exhibit.ts';
import { inputsOf, withInputs } from '#lib/debugger/input-values.ts';
import { views } from '#lib/debugger/plugged.ts';
import type { Player } from '#lib/debugger/plugin-views.ts';
import { ALL } from '#lib/debugger/reading/focus-names.ts';
import type { Reading } from '#lib/debugger/reading/reading.ts';
import { type Input, isAnswer, isCall } from '#lib/trace/inputs.ts';
import { Breakpoints } from './breakpoints.svelte.ts';
import { Cursor } from './cursor.svelte.ts';
import { PartStore } from './parts.svelte.ts';
import { Playback } from './playback.svelte.ts';
import { HEAD_STEPS, headOpening, type StartingStep, type Run, stepsNeededFor } from './run.ts';
import { Runner } from './runner.svelte.ts';

/** What can be done once there is a recording. */
export class Tools {
  readonly cursor: Cursor;
  readonly playback: Playback;
  readonly breakpoints: Breakpoints;
  readonly player: Player | null;
  watches: readonly string[] = $state.raw([]);
  /** The id of the object whose methods the Bench offers. */
  picked: number | null = $state(null);
  /** Shows what the table hides. */
  reveals = $state(false);
  readonly reading: Reading;
  readonly parts: PartStore;

  constructor(
    readonly session: Session,
    run: Run,
    opening: StartingStep,
  ) {
    const cursor = (this.cursor = new Cursor(run, opening, () => session.focus));
    this.reading = $derived({
      run: cursor.run,
      recording: cursor.recording,
      focus: cursor.focus,
      reveals: this.reveals,
    });
    this.parts = $derived(new PartStore(cursor.run, cursor.focus));
    this.playback = new Playback(cursor);
    this.breakpoints = new Breakpoints(cursor, () => session.whole);
    const replay = (next: Values): Promise<boolean> => {
      const isLeft = ({ step }: Input): boolean => step > cursor.step;
      const kept = inputsOf(next).filter((input) => !isLeft(input));
      const values = next.inputs ? withInputs(next, kept) : next;
      return session.start({ exhibit: cursor.run.exhibit, values, opening: 'end', animates: true });
    };
    this.player = (run.exhibit.setup?.play && views.table?.playerFor(cursor, replay)) ?? null;
  }

  /** An edit may move the questions, so each answer is given the step of the one that it met. */
  get inputs(): readonly Input[] {
    const { request, recording } = this.cursor.run;
    const asked = recording.terminal.asked.map(({ step }) => step);
    return (request.inputs ?? []).map((input) =>
      isAnswer(input) ? { ...input, step: asked.shift() ?? recording.lastStep } : input,
    );
  }

  /** Branches the run. What was given at later steps belongs to the branch that is left. */
  give(input: Input, opening: StartingStep = 'end'): Promise<boolean> {
    const earlier = this.inputs.filter(({ step }) => step <= input.step);
    return this.runWith([...earlier, input], opening);
  }

  runWith(inputs: readonly Input[], opening: StartingStep, showsFrom?: number): Promise<boolean> {
    const { exhibit, values, request } = this.cursor.run;
    const wish = { exhibit, opening, maxSteps: request.maxSteps, animates: true, showsFrom };
    return this.session.start({ ...wish, values: withInputs(values, inputs) });
  }

  watch(expression: string): void {
    if (!this.watches.includes(expression)) this.watches = [...this.watches, expression];
  }

  unwatch(expression: string): void {
    this.watches = this.watches.filter((other) => other !== expression);
  }

  toggleReveal(): void {
    this.reveals = !this.reveals;
  }

  halt(): void {
    this.playback.pause();
    this.breakpoints.cancel();
  }
}

export interface Wish {
  readonly exhibit: Exhibit;
  readonly values: Values;
  readonly opening?: StartingStep;
  readonly maxSteps?: number;
  readonly animates?: boolean;
  /** A lesson's link asked for it. */
  readonly isMoment?: boolean;
  /** A long run is shown as soon as it is recorded well past this step, and the rest comes behind. */
  readonly showsFrom?: number;
  /** Asked before a run that ends in a throw is shown. With false, it is not. */
  readonly mayFail?: () => Promise<boolean>;
}

/** One debugger's life: the run last asked for, and the last one that could be recorded. */
export class Session {
  readonly runner = new Runner();
  wish: Wish | null = $state.raw(null);
  tools: Tools | null = $state.raw(null);
  /** Ends when the run last asked for has been recorded to its end, or given up. */
  whole: Promise<unknown> = Promise.resolve();
  everyStep = $state(false);
  /** A branch with calls from the Bench that is not on show: it was left, or came in a link. */
  setAside: (Wish & { readonly isLinked?: boolean }) | null = $state.raw(null);
  /** Set by the editor, so that a lesson need not fetch what only an edit calls for. */
  beforeNextRun: ((tools: Tools, next: Run) => void) | undefined;
  /** The code that was on show when a later version of it could not be compiled. */
  #outdated: Exhibit | undefined = $state.raw();
  #named: readonly string[] | undefined = $state.raw();

  /** `focus` is a figure's own. */
  constructor(focus?: readonly string[]) {
    this.refocus(focus);
  }

  refocus(focus?: readonly string[]): void {
    this.everyStep = !!focus?.includes(ALL);
    this.#named = this.everyStep ? undefined : focus;
  }

  get focus(): readonly string[] | undefined {
    return this.everyStep ? [ALL] : this.#named;
  }

  /** The panes show an earlier run, since the latest could not be made. */
  get isOld(): boolean {
    const shown = this.tools?.cursor.run.exhibit;
    return !!shown && !this.runner.running && (!!this.runner.problem || shown === this.#outdated);
  }

  markOld(): void {
    this.#outdated = this.wish?.exhibit;
  }

  /** As `start`, but with the program's own run. Calls are code, so a link's wait to be asked for. */
  startWithoutCalls(wish: Wish, isLinked = false): Promise<boolean> {
    const inputs = readableInputs(wish.values);
    const first = inputs.findIndex(isCall);
    if (first < 0) return this.start(wish);
    const values = withInputs(wish.values, inputs.slice(0, first));
    const started = this.start({ ...wish, values, opening: inputs[first].step });
    this.setAside = { ...wish, isLinked };
    return started;
  }

  /** Ends when the run is on show. False if it could not be made, or a later one took its place. */
  start(wish: Wish): Promise<boolean> {
    [this.wish, this.setAside] = [wish, null];
    this.tools?.halt();
    return new Promise((resolve, reject) => {
      this.whole = this.#record(wish, () => resolve(true)).then(resolve, reject);
    });
  }

  async #record(wish: Wish, onhead: () => void): Promise<boolean> {
    const { exhibit, values, opening, showsFrom, maxSteps = stepsNeededFor(opening) } = wish;
    let headStep: number | undefined;
    const show = (head: Run): void => {
      this.#open(head, { ...wish, opening: headOpening(head, opening) });
      headStep = this.tools!.cursor.step;
      onhead();
    };
    const head = showsFrom === undefined ? undefined : { steps: showsFrom + HEAD_STEPS, show };
    const run = await this.runner.record(exhibit, values, maxSteps, head);
    if (!run) return false;
    // A Continue that waits for the rest will move the cursor itself.
    const place = this.tools?.breakpoints.searching ? headStep : opening;
    if (headStep !== undefined) this.tools!.cursor.lengthen(run, place, headStep);
    else if (run.recording.error && wish.mayFail && !((await wish.mayFail()) && this.wish === wish))
      return false;
    else this.#open(run, wish);
    return true;
  }

  #open(run: Run, { opening, animates, isMoment }: Wish): void {
    this.tools?.player?.leaveFor(run.values, isMoment);
    if (!this.tools || this.tools.cursor.run.exhibit.setup !== run.exhibit.setup) {
      this.tools = new Tools(this, run, opening);
    } else {
      this.tools.player?.cancel();
      this.beforeNextRun?.(this.tools, run);
      this.tools.cursor.open(run, opening, animates);
    }
  }

  /** Goes to a step, recording again only if it is a step of some other run. */
  async show(exhibit: Exhibit, values: Values, opening: StartingStep): Promise<void> {
    const { tools, runner } = this;
    const run = tools?.cursor.run;
    this.#outdated = undefined;
    const names = Object.keys({ ...values, ...run?.values });
    const isShown =
      run?.exhibit === exhibit &&
      names.every((name) => (values[name] ?? '') === (run.values[name] ?? ''));
    if (!tools || !isShown)
      return void (await this.start({ exhibit, values, opening, isMoment: true }));
    runner.abandon();
    [runner.problem, this.wish] = [null, { exhibit, values }];
    tools.halt();
    tools.cursor.open(run, opening, true);
  }

  /** Lets go of the run, for another program. */
  clear(): void {
    this.end();
    [this.wish, this.tools, this.setAside, this.runner.problem] = [null, null, null, null];
  }

  end(): void {
    this.runner.abandon();
    this.tools?.halt();
  }
}

/** If they cannot be read, the run will say so. */
function readableInputs(values: Values): Input[] {
  try {
    return inputsOf(values);
  } catch {
    return [];
  }
}
