import { eachTable, NONE, Step, type TableName, type Tables, WIDTHS } from '#lib/trace/format.ts';
import { type Limit, LIMITS, STEPS_REPORTED_SINGLY } from '#lib/trace/limits.ts';
import { PAGE_SHIFT } from '#lib/trace/packed.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { min } from './originals.ts';
import { Packer } from './packer.ts';

/** Thrown through the program to end it. If it is caught, the next step throws it again. */
export const STOP = Object.freeze({ stop: true });

const STEPS_BETWEEN_CLOCK_READINGS = 128;
const MILLISECONDS_BETWEEN_REPORTS = 20;
const STEPS_OF_A_LOOK = 200_000;
/** Most of this is the room that sorting takes. */
const BYTES_A_WRITE = 16;

const now = performance.now.bind(performance);

/** The tables of one run, and the limits on them. */
export class Log {
  readonly tables: Tables<Packer> = eachTable(
    (name) => new Packer(WIDTHS[name], (first) => this.#beforePacking(name, first)),
  );
  readonly #steps = this.tables.steps;
  readonly #writes = this.tables.writes;

  steps = 0;
  /** The latest step of the running function, which is not the latest step once a call returns. */
  current = NONE;
  /** Nothing is recorded: the run only counts, has ended, or is being looked at. */
  quiet: boolean;
  ended = false;
  stopped: Limit | null = null;
  /** What is kept outside the tables. */
  otherBytes = 0;
  /** Set when a look changes something that the program can see. */
  disturbed = false;

  /** Steps below this one need no check at all. */
  #nextCheck = 0;
  #lastReport = now();
  #stepsLeftToLook = NONE;
  #lastSite = NONE;
  readonly #onlyCounts: boolean;
  /** By site: one more than the last page of steps that it was seen in. */
  readonly #visited: Int32Array;

  constructor(
    private readonly request: RunRequest,
    private readonly report: (steps: number) => void,
  ) {
    this.quiet = this.#onlyCounts = request.countOnly ?? false;
    this.#visited = new Int32Array(request.program.sites.length);
  }

  step(site: number, scope: number): void {
    if (this.steps < this.#nextCheck) this.append(site, scope);
    else this.#stepWithChecks(site, scope);
  }

  /** Adds a step whatever the limits say. */
  append(site: number, scope: number): void {
    if (this.#onlyCounts) this.#lastSite = site;
    else {
      const at = this.#steps.add();
      const { open } = this.#steps;
      open[at] = site;
      open[at + 1] = scope;
      open[at + 2] = this.#writes.length;
      this.current = this.steps;
    }
    this.steps++;
  }

  #stepWithChecks(site: number, scope: number): void {
    if (this.looking) {
      if (this.#stepsLeftToLook === 0) throw new RangeError('it takes too many steps');
      this.#stepsLeftToLook--;
      return;
    }
    if (this.ended) throw STOP;
    // A full stack may have cut the last stop short, and the program have caught that.
    if (this.steps < this.request.maxSteps) this.append(site, scope);
    const { steps } = this;
    if (steps >= this.request.maxSteps) this.stop('steps');
    const singly = steps <= STEPS_REPORTED_SINGLY || steps >= (this.request.reportFrom ?? Infinity);
    this.reserve(0);
    // A count needs no place for a hang, and so no word of each step.
    if ((singly && !this.#onlyCounts) || now() - this.#lastReport > MILLISECONDS_BETWEEN_REPORTS) {
      // On a nearly full stack, reporting throws. It is then tried again at the next step.
      this.report(steps);
      this.#lastReport = now();
    }
    if (singly) return;
    const due = min(steps + STEPS_BETWEEN_CLOCK_READINGS, this.request.reportFrom ?? Infinity);
    this.#nextCheck = min(this.request.maxSteps - 1, due);
  }

  /** The site of the statement that is running. */
  get site(): number {
    if (this.#onlyCounts) return this.#lastSite;
    return this.current === NONE ? NONE : this.#steps.get(this.current, Step.site);
  }

  write(owner: number, key: number, value: number): void {
    const at = this.#writes.add();
    const { open } = this.#writes;
    open[at] = owner;
    open[at + 1] = key;
    open[at + 2] = value;
    open[at + 3] = this.current;
  }

  #beforePacking(name: TableName, firstRow: number): void {
    if (name === 'steps') this.#noteVisits(firstRow);
    // One built-in can make any number of writes with no step between.
    if (name === 'writes' && !this.ended) this.reserve(0);
  }

  #noteVisits(firstStep: number): void {
    const page = firstStep >> PAGE_SHIFT;
    const { open, length } = this.#steps;
    for (let row = 0; row < length - firstStep; row++) {
      const site = open[row * WIDTHS.steps + Step.site];
      if (this.#visited[site] > page) continue;
      this.tables.visits.push(page, site);
      this.#visited[site] = page + 1;
    }
  }

  /** Stops the run if this many more writes would pass the memory limit. */
  reserve(writes: number): void {
    const { steps, instances, given, floats } = this.tables;
    const packed = steps.bytes + instances.bytes + given.bytes + floats.bytes;
    const bytes = packed + (this.#writes.length + writes) * BYTES_A_WRITE + this.otherBytes;
    if (bytes > LIMITS.recordingBytes) this.stop('memory');
  }

  stop(limit: Limit | null): never {
    if (!this.ended) this.stopped = limit;
    this.end();
    throw STOP;
  }

  end(): void {
    this.ended = this.quiet = true;
    this.#nextCheck = 0;
  }

  get looking(): boolean {
    return this.#stepsLeftToLook !== NONE;
  }

  /** Runs the program's code without recording it. See `disturbed`. */
  look<Result>(action: () => Result): Result {
    const wasQuiet = this.quiet;
    this.quiet = true;
    this.#nextCheck = 0;
    this.#stepsLeftToLook = STEPS_OF_A_LOOK;
    try {
      return action();
    } finally {
      this.quiet = wasQuiet;
      this.#stepsLeftToLook = NONE;
    }
  }

  /** Call when something older than the present look changes. */
  disturb(): void {
    if (this.looking) this.disturbed = true;
  }
}
