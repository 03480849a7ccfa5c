import {
  eachTable,
  NONE,
  type ProgramError,
  Step,
  type Summary,
  type Tables,
} from '#lib/trace/format.ts';
import type { Pages } from '#lib/trace/packed.ts';
import type { Evaluation } from '#lib/trace/parts.ts';
import { type ProbeResult, type RunRequest, wantsRecording } from '#lib/trace/request.ts';
import { UNSUPPORTED } from '#lib/trace/text.ts';
import type { Bench } from './bench.ts';
import { Clock } from './clock.ts';
import { type Formatter, installConsole } from './console.ts';
import { describe, type Describer } from './describe.ts';
import { Driver } from './driver.ts';
import type { Evaluators } from './evaluators.ts';
import { Hooks } from './hooks.ts';
import { IteratingHooks } from './iterating-hooks.ts';
import { Log, STOP } from './log.ts';
import { Modules } from './modules.ts';
import { watchHiddenState, watchMutators } from './mutators.ts';
import { Objects } from './objects.ts';
import { list, restoreIteration, toArray, toJson } from './originals.ts';
import { Output } from './output.ts';
import type { Outside } from './outside.ts';
import { PartTaker } from './part-taker.ts';
import type { Prober } from './prober.ts';
import { sortWrites } from './sort-writes.ts';
import { installStacks } from './stacks.ts';
import { describeThrown, placeOf, Throws } from './throws.ts';

/** What a run needs from the worker around it. */
export interface Host {
  readonly formatter: Formatter;
  /** Needed only if `wantsEvaluators`. */
  readonly evaluators?: Evaluators;
  /** Calls back once pending promise jobs have run and unhandled rejections have been reported. */
  nextTask(callback: () => void): void;
  onUncaught(callback: (error: unknown) => void): void;
  /** Whether the program's own objects have passed the memory limit. Only Node can tell. */
  isFull?(): boolean;
  report(steps: number): void;
  emit(json: string): void;
  /** The program is over. What is left may take a while, but is no hang. */
  finishing(): void;
  finish(result: RunResult): void;
}

export interface RunResult {
  readonly summary: Summary;
  /** Null for a run that only counts or probes. */
  readonly tables: Tables<Pages> | null;
  readonly probe: ProbeResult | null;
  readonly parts: readonly Evaluation[] | null;
  /** What a task returned, as JSON. */
  readonly returned: string | null;
  /** Iterating an object changed it, so the run was given up. */
  readonly disturbed: boolean;
}

const LONGEST_MESSAGE = 2000;
const NEVER_SETTLED = 'A top-level await is waiting for a promise that nothing will settle.';

/** Runs one program. It changes this realm's built-ins for good, so each run needs a new worker. */
export class Run {
  readonly #log: Log;
  readonly #objects: Objects;
  readonly #throws: Throws;
  readonly #output: Output;
  readonly #clock: Clock;
  readonly #hooks: Hooks;
  readonly #driver: Driver;
  readonly #bench: Bench | null = null;
  readonly #outside: Outside;
  readonly #prober: Prober | null = null;
  readonly #partTaker: PartTaker | null = null;
  #error: ProgramError | null = null;
  #returned: string | null = null;
  #isWaiting = false;
  /** How many steps there were when the end was last shown. */
  #shownEnd = NONE;

  constructor(
    private readonly request: RunRequest,
    private readonly host: Host,
  ) {
    const { program, iterate, questions, parts } = request;
    this.#log = new Log(request, (steps) => {
      host.report(steps);
      if (host.isFull?.()) this.#log.stop('memory');
    });
    this.#objects = new Objects(this.#log);
    this.#throws = new Throws(this.#objects, parts?.messages);
    this.#output = new Output(this.#log);
    this.#clock = new Clock(this.#log);
    this.#hooks = iterate
      ? Object.assign(new IteratingHooks(program, this.#objects, this.#throws), {
          classes: iterate,
        })
      : new Hooks(program, this.#objects, this.#throws);
    this.#driver = new Driver(request, this.#log, this.#hooks, this.#fail, this.#atRest);
    this.#outside = this.#hooks.outside = {
      ...{ request, log: this.#log, output: this.#output, formatter: host.formatter },
      ...{ asked: list(), exitCode: null, halt: this.#halt, refuse: this.#refuse },
    };
    const describer: Describer = {
      value: (value) => describe(this.#objects, value),
      thrown: describeThrown,
    };
    if (program.bench) {
      const { Bench, withProbes } = host.evaluators!;
      const adapt = questions ? withProbes : String;
      this.#bench = new Bench(program, this.#objects, this.#hooks, describer, adapt);
      Object.assign(this.#hooks, { bench: this.#bench });
    }
    if (questions) {
      this.#prober = new host.evaluators!.Prober(questions, this.#objects, this.#hooks, describer);
      Object.assign(this.#hooks, { prober: this.#prober });
    }
    if (parts) {
      this.#partTaker = new PartTaker(parts, this.#objects);
      Object.assign(this.#hooks, { part: this.#partTaker.take });
    }
  }

  start(): void {
    const { request, host } = this;
    if (!request.countOnly) watchMutators(this.#objects);
    if (request.questions || request.iterate) watchHiddenState(this.#objects);
    this.#clock.install(request.epoch, request.seed);
    installConsole(this.#output, host.formatter);
    installStacks(this.#stackTrace);
    host.onUncaught(this.#fail);
    this.#runTask(() => this.#load());
    host.nextTask(this.#turn);
  }

  #load(): void {
    const { program, task, questions } = this.request;
    const probed = questions ? this.host.evaluators!.withProbes : String;
    const benched = program.bench ? this.host.evaluators!.withBench : String;
    const modules = new Modules(program, this.#hooks, (code) => probed(benched(code)));
    const exports = modules.load(program.entry);
    this.#isWaiting = !!modules.pending;
    modules.pending?.then(() => (this.#isWaiting = false), this.#fail);
    this.#driver.loaded(exports, this.#isWaiting);
    if (!task) return;
    const { main } = exports;
    if (typeof main !== 'function') throw new TypeError('The main file must export `main`.');
    const emit = (value: unknown): void => this.host.emit(toJson(value));
    const result = main(task.input, emit, () => this.#log.steps);
    const keep = (value: unknown): void => void (this.#returned = toJson(value) ?? null);
    if (result instanceof Promise) result.then(keep).catch(this.#fail);
    else keep(result);
  }

  /** One turn of the event loop. Promise jobs run between turns. */
  readonly #turn = (): void => {
    const hasRun =
      this.#runTicks() || (!this.#clock.hasTimers && this.#unlessEnded(() => this.#driver.goOn()));
    if (hasRun) return this.host.nextTask(this.#turn);
    if (this.#log.ended || !this.#clock.hasTimers) {
      // Calls that the Bench makes at the end may leave more to do.
      return this.#showEnd() ? this.host.nextTask(this.#turn) : this.#finish();
    }
    do this.#runTask(() => this.#clock.fireNext());
    while (!this.request.program.makesPromises && !this.#log.ended && this.#clock.hasTimers);
    this.host.nextTask(this.#turn);
  };

  #runTask(task: () => void): void {
    this.#attempt(task);
    this.#runTicks();
  }

  #runTicks(): boolean | undefined {
    return this.#unlessEnded(() => this.#outside.runTicks?.());
  }

  #unlessEnded<Result>(action: () => Result): Result | undefined {
    let result: Result | undefined;
    if (!this.#log.ended) this.#attempt(() => (result = action()));
    return result;
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#fail(error);
    }
    this.#log.current = NONE;
  }

  readonly #fail = (value: unknown): void => {
    const log = this.#log;
    if (log.ended) return;
    this.#throws.note(value);
    const latest = this.#throws.find(value)!;
    // A promise can be rejected with no throw. The error's origin, or else the latest step, must do.
    const thrown = latest.step === NONE ? (this.#throws.originOf(value) ?? latest) : latest;
    const step = thrown.step === NONE ? log.steps - 1 : thrown.step;
    const isRecorded = step !== NONE && !this.request.countOnly;
    const site = isRecorded ? log.tables.steps.get(step, Step.site) : thrown.site;
    const { name, message } = log.look(() => describeThrown(value));
    const place = placeOf(this.request.program, site);
    this.#error = { name, message: message.slice(0, LONGEST_MESSAGE), ...place };
    this.#repeat(isRecorded ? step : NONE);
    log.end();
  };

  /** Adds the last step, where an earlier one stood or else at the end of the program. */
  #repeat(step: number): void {
    const { steps } = this.#log.tables;
    if (step === NONE) this.#log.append(this.request.program.endSite, this.#hooks.entry);
    else this.#log.append(steps.get(step, Step.site), steps.get(step, Step.scope));
  }

  readonly #halt = (cause: 'input' | null): never => {
    const { ended, current } = this.#log;
    if (!ended) this.#repeat(current);
    if (!ended && current === NONE) this.#prober?.askAtEnd();
    return this.#log.stop(cause);
  };

  /** A `catch` that hid the lack would make the run differ from Node's, and say nothing. */
  readonly #refuse = (message: string): never => {
    const error = Object.assign(new Error(message), { name: UNSUPPORTED });
    if (this.#log.looking) throw error;
    this.#fail(error);
    throw STOP;
  };

  readonly #stackTrace = (error: Error): string => {
    const site = this.#throws.originOf(error)?.site ?? this.#log.site;
    const { file, line } = placeOf(this.request.program, site);
    const head = Error.prototype.toString.call(error);
    return file === null ? head : `${head}\n    at ${file}:${line}`;
  };

  readonly #atRest = (context: unknown, event: unknown): void => {
    const evaluate = (code: string): unknown =>
      Function('context', 'event', `"use strict"; return ${code}`)(context, event);
    if (this.#prober?.isWanted()) this.#prober.ask(evaluate, this.#hooks.entry);
    this.#bench?.visitTop({ context, event });
  };

  /** Takes the last step, unless it has been taken. True if the Bench then took more. */
  #showEnd(): boolean {
    const log = this.#log;
    if (this.#isWaiting) this.#fail(new Error(NEVER_SETTLED));
    if (this.#shownEnd === NONE) this.#unlessEnded(() => this.#outside.beforeEnd?.());
    // A driven machine's last rest already shows the end.
    if (log.ended || this.#driver.isDriving || this.#shownEnd === log.steps) return false;
    this.#repeat(NONE);
    const { steps } = log;
    this.#attempt(() => (this.#prober?.askAtEnd(), this.#bench?.visitTop()));
    this.#shownEnd = log.steps;
    return log.steps > steps;
  }

  #finish(): void {
    const log = this.#log;
    const disturbed = log.disturbed && !this.request.questions && !this.#error;
    log.end();
    restoreIteration();
    this.host.finishing();
    this.host.finish({
      summary: this.#summary(),
      tables: wantsRecording(this.request) && !disturbed ? this.#tables() : null,
      probe: this.#prober?.result ?? null,
      parts: this.#partTaker?.evaluations ?? null,
      returned: this.#returned,
      disturbed,
    });
  }

  #summary(): Summary {
    const { constants, types } = this.#objects;
    const [{ growths, isLineOpen }, { asked, exitCode }] = [this.#output, this.#outside];
    return {
      steps: this.#log.steps,
      output: toArray(this.#output.lines),
      terminal: { growths: toArray(growths), isLineOpen, asked: toArray(asked), exitCode },
      error: this.#error,
      stopped: this.#log.stopped,
      constants: this.request.questions || this.request.parts ? [] : toArray(constants.table),
      keys: toArray(constants.keys),
      types: toArray(types.table),
      chart: this.#driver.chart,
      configurations: this.#driver.configurations,
      calls: this.#bench?.results,
    };
  }

  #tables(): Tables<Pages> {
    const { tables } = this.#log;
    sortWrites(tables);
    // `steps` comes first, since packing it adds to `visits`.
    return eachTable((name) => tables[name].finish());
  }
}
