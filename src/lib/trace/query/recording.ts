import {
  type Columns,
  FRAME_HEADER,
  NONE,
  type ProgramError,
  type RecordingData,
} from '#lib/trace/format.ts';
import type { Limit } from '#lib/trace/limits.ts';
import type { Program, Site } from '#lib/trace/program.ts';
import { type Cell, Heap } from './heap.ts';
import { MachineHistory } from './machine.ts';
import { countUpTo } from './search.ts';
import { Stack } from './stack.ts';
import { ABSENT, type Value, Values } from './values.ts';
import { Variables } from './variables.ts';
import { Writes } from './writes.ts';

export interface Throw {
  readonly step: number;
  /** The first step after it. */
  readonly next: number;
  readonly value: Value;
}

export type Direction = 1 | -1;

/** One run, whole. It never changes, and all that a pane shows is read from it. */
export class Recording {
  readonly steps: number;
  readonly output: readonly string[];
  readonly error: ProgramError | null;
  readonly stopped: Limit | null;
  readonly values: Values;
  readonly writes: Writes;
  readonly heap: Heap;
  readonly stack: Stack;
  readonly variables: Variables;
  readonly machine: MachineHistory | null;
  readonly #columns: Columns;
  #throws: Throw[] | undefined;

  constructor(
    readonly program: Program,
    data: RecordingData,
  ) {
    const { columns, chart } = data;
    ({ steps: this.steps, output: this.output, error: this.error, stopped: this.stopped } = data);
    this.#columns = columns;
    this.values = new Values(data);
    this.writes = new Writes(columns);
    this.heap = new Heap(data.keys, this.writes, this.values);
    this.stack = new Stack(program, columns, this.writes, this.values);
    this.variables = new Variables(program, columns, this.stack, this.writes, this.values);
    this.machine =
      chart && new MachineHistory(chart, columns.marks, data.configurations, data.steps);
  }

  get lastStep(): number {
    return this.steps - 1;
  }

  get bytes(): number {
    return Object.values(this.#columns).reduce((sum, column) => sum + column.byteLength, 0);
  }

  timeOf(step: number): number {
    return this.writes.timeOf(step);
  }

  siteAt(step: number): Site {
    return this.program.sites[this.#columns.stepSite[step]];
  }

  /** The nearest step beyond `step` whose site passes a test, or null. */
  findStep(step: number, direction: Direction, passes: (site: Site) => boolean): number | null {
    const wanted = this.#flags(passes);
    const { stepSite } = this.#columns;
    for (let at = step + direction; at >= 0 && at < stepSite.length; at += direction) {
      if (wanted[stepSite[at]]) return at;
    }
    return null;
  }

  stepsAt(passes: (site: Site) => boolean): number[] {
    const wanted = this.#flags(passes);
    const { stepSite } = this.#columns;
    const steps: number[] = [];
    for (let at = 0; at < stepSite.length; at++) if (wanted[stepSite[at]]) steps.push(at);
    return steps;
  }

  #flags(passes: (site: Site) => boolean): Uint8Array {
    return Uint8Array.from(this.program.sites, (site) => Number(passes(site)));
  }

  /** What a variable, field, slot or entry held at a time. */
  valueAt(cell: Cell, time: number): Value {
    const isVariable = 'owner' in cell && cell.owner % 2 === 0;
    if (isVariable) return this.variables.read(cell.owner >>> 1, cell.key, time);
    return this.heap.valueAt(cell, time);
  }

  /** Whether a cell holds something else at `step` than it did at `since`. */
  changed(cell: Cell, step: number, since = step - 1): boolean {
    if (since < 0) return false;
    return !Object.is(
      this.valueAt(cell, this.timeOf(since)),
      this.valueAt(cell, this.timeOf(step)),
    );
  }

  /** The machine's context at a time, or ABSENT. */
  contextAt(time: number): Value {
    const first = this.machine?.rests[0] ?? NONE;
    if (first === NONE) return ABSENT;
    return this.variables.read(this.stack.frameId(first), FRAME_HEADER, time);
  }

  /** How many lines of `output` have been printed by a step. The last step shows them all. */
  printedBy(step: number): number {
    return step >= this.lastStep ? this.output.length : countUpTo(this.#columns.outputStep, step);
  }

  /** The first step that shows a line of `output`. */
  stepShowingLine(line: number): number {
    return Math.min(this.#columns.outputStep[line], this.lastStep);
  }

  isErrorLine(line: number): boolean {
    return this.#columns.outputStream[line] === 1;
  }

  /** Every throw, caught or not, in order. */
  get throws(): readonly Throw[] {
    const { throws } = this.#columns;
    return (this.#throws ??= Array.from({ length: throws.length / 3 }, (_, index) => ({
      step: throws[3 * index],
      next: throws[3 * index + 1],
      value: this.values.decode(throws[3 * index + 2]),
    })));
  }
}
