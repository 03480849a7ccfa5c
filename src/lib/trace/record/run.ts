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
import { Bench, withBench } from './bench.ts';
import { Clock } from './clock.ts';
import { type Formatter, installConsole } from './console.ts';
import { Driver } from './driver.ts';
import { Hooks } from './hooks.ts';
import { IteratingHooks } from './iterating-hooks.ts';
import { Log } from './log.ts';
import { Modules } from './modules.ts';
import { watchHiddenState, watchMutators } from './mutators.ts';
import { Objects } from './objects.ts';
import { restoreIteration, toArray, toJson } from './originals.ts';
import { Output } from './output.ts';
import { PartTaker } from './part-taker.ts';
import { Prober, withProbes } from './prober.ts';
import { sortWrites } from './sort-writes.ts';
import { installStacks } from './stacks.ts';
import { describeThrown, placeOf, Throws } from './throws.ts';

/** What a run needs from the worker around it. */
export interface Host {
  readonly formatter: Formatter;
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
    this.#driver = new Driver(this.#log, this.#hooks, this.#fail, this.#atRest);
    if (program.bench) {
      this.#bench = new Bench(program, this.#objects, this.#hooks, questions ? withProbes : String);
      Object.assign(this.#hooks, { bench: this.#bench });
    }
    if (questions) {
      this.#prober = new Prober(questions, this.#objects, this.#hooks);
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
    this.#attempt(() => this.#load());
    host.nextTask(this.#turn);
  }

  #load(): void {
    const { program, start, task, questions } = this.request;
    const [probed, benched] = [questions ? withProbes : String, this.#bench ? withBench : String];
    const modules = new Modules(program, this.#hooks, (code) => probed(benched(code)));
    const { machine, main } = modules.load(program.entry);
    this.#isWaiting = !!modules.pending;
    modules.pending?.then(() => (this.#isWaiting = false), this.#fail);
    if (start) this.#driver.start(machine, program.machine, start);
    if (!task) return;
    if (typeof main !== 'function') throw new TypeError('The main file must export `main`.');
    const emit = (value: unknown): void => this.host.emit(toJson(value));
    const result = main(task.input, emit, () => this.#log.steps);
    const keep = (value: unknown): void => void (this.#returned = toJson(value) ?? null);
    if (result instanceof Promise) result.then(keep).catch(this.#fail);
    else keep(result);
  }

  /** One turn of the event loop. Promise jobs run between turns. */
  readonly #turn = (): void => {
    if (this.#log.ended || !this.#clock.hasTimers) {
      // Calls that the Bench makes at the end may leave more to do.
      return this.#showEnd() ? this.host.nextTask(this.#turn) : this.#finish();
    }
    do this.#attempt(() => this.#clock.fireNext());
    while (!this.request.program.makesPromises && !this.#log.ended && this.#clock.hasTimers);
    this.host.nextTask(this.#turn);
  };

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
    if (isRecorded) log.append(site, log.tables.steps.get(step, Step.scope));
    else log.append(this.request.program.endSite, this.#hooks.entry);
    log.end();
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
    // A machine's last rest already shows the end.
    if (log.ended || this.request.start || this.#shownEnd === log.steps) return false;
    log.append(this.request.program.endSite, this.#hooks.entry);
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
    return {
      steps: this.#log.steps,
      output: toArray(this.#output.lines),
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
