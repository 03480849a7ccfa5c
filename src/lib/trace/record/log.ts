import { NONE } from '#lib/trace/format.ts';
import { type Limit, LIMITS, STEPS_REPORTED_SINGLY } from '#lib/trace/limits.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { Column } from './column.ts';
import { min } from './originals.ts';

/** Thrown through the program to end it. If it is caught, the next step throws it again. */
export const STOP = Object.freeze({ stop: true });

const STEPS_BETWEEN_CLOCK_READINGS = 128;
const MILLISECONDS_BETWEEN_REPORTS = 20;
const STEPS_OF_A_LOOK = 200_000;
const BYTES_A_STEP = 12;
const BYTES_A_WRITE = 16;

const now = performance.now.bind(performance);

/** The steps and writes of one run, and the limits on them. */
export class Log {
  readonly stepSite = new Column();
  readonly stepScope = new Column();
  readonly stepWrites = new Column();
  readonly writeOwner = new Column();
  readonly writeKey = new Column();
  readonly writeValue = new Column();
  readonly lateWrites = new Column();
  readonly instances = new Column();

  steps = 0;
  writes = 0;
  /** The latest step of the running function, which is not the latest step once a call returns. */
  current = NONE;
  /** Nothing is recorded: the run only counts, has ended, or is being looked at. */
  quiet: boolean;
  ended = false;
  stopped: Limit | null = null;
  /** What the other tables take. */
  otherBytes = 0;
  /** Set when a look changes something that the program can see. */
  disturbed = false;

  /** Steps below this one need no check at all. */
  #nextCheck = 0;
  #lastReport = now();
  #stepsLeftToLook = NONE;
  #lastSite = NONE;

  constructor(
    private readonly request: RunRequest,
    private readonly report: (steps: number) => void,
  ) {
    this.quiet = request.countOnly ?? false;
  }

  step(site: number, scope: number): void {
    if (this.steps < this.#nextCheck) this.#append(site, scope);
    else this.#stepWithChecks(site, scope);
  }

  #append(site: number, scope: number): void {
    const step = this.steps++;
    this.stepSite.data[step] = site;
    this.stepScope.data[step] = scope;
    this.stepWrites.data[step] = this.writes;
    this.current = step;
  }

  #stepWithChecks(site: number, scope: number): void {
    if (this.looking) {
      if (this.#stepsLeftToLook === 0) throw new RangeError('it takes too many steps');
      this.#stepsLeftToLook--;
      return;
    }
    if (this.ended) throw STOP;
    this.appendAnyway(site, scope);
    const { steps } = this;
    if (steps >= this.request.maxSteps) this.stop('steps');
    const singly = steps <= STEPS_REPORTED_SINGLY || steps >= (this.request.reportFrom ?? Infinity);
    if (this.quiet && !singly && steps % STEPS_BETWEEN_CLOCK_READINGS !== 0) return;
    this.reserve(0);
    if (singly || now() - this.#lastReport > MILLISECONDS_BETWEEN_REPORTS) {
      // On a nearly full stack, reporting throws. It is then tried again at the next step.
      this.report(steps);
      this.#lastReport = now();
    }
    if (this.quiet || singly) return;
    const room = min(this.stepSite.data.length, this.request.maxSteps - 1);
    const due = min(steps + STEPS_BETWEEN_CLOCK_READINGS, this.request.reportFrom ?? Infinity);
    this.#nextCheck = min(room, due);
  }

  /** Adds a step whatever the limits say. */
  appendAnyway(site: number, scope: number): void {
    this.#lastSite = site;
    if (this.request.countOnly) return void this.steps++;
    if (this.steps === this.stepSite.data.length) {
      this.stepSite.grow();
      this.stepScope.grow();
      this.stepWrites.grow();
    }
    this.#append(site, scope);
  }

  /** The site of the statement that is running. */
  get site(): number {
    if (this.request.countOnly) return this.#lastSite;
    return this.current === NONE ? NONE : this.stepSite.data[this.current];
  }

  write(owner: number, key: number, value: number): void {
    const write = this.writes;
    if (write === this.writeOwner.data.length) this.#growWrites();
    this.writeOwner.data[write] = owner;
    this.writeKey.data[write] = key;
    this.writeValue.data[write] = value;
    this.writes = write + 1;
    if (this.current !== this.steps - 1 && this.current !== NONE) {
      this.lateWrites.push(write);
      this.lateWrites.push(this.current);
    }
  }

  #growWrites(): void {
    this.reserve(0);
    this.writeOwner.grow();
    this.writeKey.grow();
    this.writeValue.grow();
  }

  /** Stops the run if this many more writes would pass the memory limit. */
  reserve(writes: number): void {
    const bytes =
      this.steps * BYTES_A_STEP +
      (this.writes + writes) * BYTES_A_WRITE +
      (this.instances.length + this.lateWrites.length) * Int32Array.BYTES_PER_ELEMENT +
      this.otherBytes;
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
