import type { CallResult } from '#lib/trace/bench.ts';
import {
  eachTable,
  FIRST_SLOT,
  NONE,
  type ProgramError,
  type RecordingData,
  type Tables,
  WIDTHS,
} from '#lib/trace/format.ts';
import type { Limit } from '#lib/trace/limits.ts';
import { Packed } from '#lib/trace/packed.ts';
import type { Program, Site } from '#lib/trace/program.ts';
import { Growth, GROWTH_WIDTH, type Terminal } from '#lib/trace/terminal.ts';
import { type Cell, Heap } from './heap.ts';
import { MachineHistory } from './machine.ts';
import { firstPassing } from './search.ts';
import { stepsBeyond } from './sites.ts';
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

/** Engines keep a header, and a byte a character where that will do. */
const bytesOf = (text: string): number => 24 + text.length * (/[^ -ÿ]/.test(text) ? 2 : 1);

/** One run, whole. It never changes, and all that a pane shows is read from it. */
export class Recording {
  readonly steps: number;
  readonly output: readonly string[];
  readonly terminal: Terminal;
  readonly error: ProgramError | null;
  readonly stopped: Limit | null;
  readonly values: Values;
  readonly writes: Writes;
  readonly heap: Heap;
  readonly stack: Stack;
  readonly variables: Variables;
  readonly machine: MachineHistory | null;
  /** The calls that were made from the Bench. */
  readonly calls: readonly CallResult[];
  readonly #tables: Tables<Packed>;
  readonly #constants: RecordingData['constants'];
  #throws: Throw[] | undefined;

  constructor(
    readonly program: Program,
    data: RecordingData,
  ) {
    const { chart } = data;
    const tables = eachTable((name) => new Packed(data.tables[name], WIDTHS[name]));
    ({ steps: this.steps, output: this.output, error: this.error, stopped: this.stopped } = data);
    this.calls = data.calls ?? [];
    this.terminal = data.terminal;
    this.#tables = tables;
    this.#constants = data.constants;
    this.values = new Values(data, tables);
    this.writes = new Writes(tables);
    this.heap = new Heap(data.keys, this.writes, this.values);
    this.stack = new Stack(program, tables, this.writes, this.values);
    this.variables = new Variables(program, tables, this.stack, this.writes, this.values);
    this.machine =
      chart && new MachineHistory(chart, tables.marks, data.configurations, data.steps);
  }

  get lastStep(): number {
    return this.steps - 1;
  }

  /** The last step stands on the statement that threw, asked or exited, but does not start it. */
  get endsOnRepeat(): boolean {
    return !!this.error || this.stopped === 'input' || this.terminal.exitCode !== null;
  }

  /** What its tables and strings take. */
  get bytes(): number {
    const texts = [...this.#constants, ...this.output].filter((text) => typeof text === 'string');
    const packed = Object.values(this.#tables).reduce((sum, { bytes }) => sum + bytes, 0);
    return texts.reduce((sum, text) => sum + bytesOf(text), packed);
  }

  /** Whether a step is taken by the Bench, or by what it called. */
  isOnBench(step: number): boolean {
    return this.calls.some(({ first, end }) => first <= step && step <= end);
  }

  /** The last step of a visit to the Bench that was made at `step`; if there was none, `step`. */
  afterBench(step: number): number {
    const last = this.calls.reduce((at, { first, end }) => (first === at + 1 ? end - 1 : at), step);
    return last === step ? step : Math.min(last + 1, this.lastStep);
  }

  timeOf(step: number): number {
    return this.writes.timeOf(step);
  }

  siteAt(step: number): Site {
    return this.stack.siteAt(step);
  }

  /** The nearest step beyond `step` whose site passes a test, or null. */
  findStep(step: number, direction: Direction, passes: (site: Site) => boolean): number | null {
    const [found = null] = this.stepsBeyond(step, direction, passes);
    return found;
  }

  /** The steps beyond `step` whose site passes a test, nearest first. */
  stepsBeyond(
    step: number,
    direction: Direction,
    passes: (site: Site) => boolean,
  ): Iterable<number> {
    return stepsBeyond(this.#tables, this.#flags(passes), step, direction);
  }

  stepsAt(passes: (site: Site) => boolean): number[] {
    return [...this.stepsBeyond(NONE, 1, passes)];
  }

  #flags(passes: (site: Site) => boolean): Uint8Array {
    return new Uint8Array(this.program.sites.map((site) => Number(passes(site))));
  }

  /** What a variable, field, slot or entry held at a time. */
  valueAt(cell: Cell, time: number): Value {
    const isVariable = 'owner' in cell && cell.owner >= 0;
    if (isVariable) return this.variables.read(cell.owner, cell.key, time);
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
    const rests = this.machine?.rests ?? [];
    if (rests.length === 0) return ABSENT;
    const later = firstPassing(1, rests.length, (index) => this.timeOf(rests[index]) > time);
    return this.variables.read(this.stack.frameId(rests[later - 1]), FIRST_SLOT, time);
  }

  /** How many lines of `output` have been begun by a step. The last step shows them all. */
  printedBy(step: number): number {
    return step >= this.lastStep ? this.output.length : this.#tables.lines.countUpTo(step);
  }

  /** As much of a line of `output` as has been printed by a step. */
  lineAt(line: number, step: number): string {
    const { growths } = this.terminal;
    const field = (row: number, index: number): number => growths[row * GROWTH_WIDTH + index];
    const isLater = (row: number): boolean => field(row, Growth.step) > step;
    const next = firstPassing(0, growths.length / GROWTH_WIDTH, isLater);
    const isCut = step < this.lastStep && field(next, Growth.line) === line;
    return (this.output[line] ?? '').slice(0, isCut ? field(next, Growth.at) : undefined);
  }

  /** The first step that shows a line of `output`. */
  stepShowingLine(line: number): number {
    return Math.min(this.#tables.lines.get(line), this.lastStep);
  }

  isErrorLine(line: number): boolean {
    return this.#tables.lines.get(line, 1) === 1;
  }

  /** Every throw, caught or not, in order. */
  get throws(): readonly Throw[] {
    const { throws } = this.#tables;
    return (this.#throws ??= Array.from({ length: throws.length }, (_, index) => ({
      step: throws.get(index, 0),
      next: throws.get(index, 1),
      value: this.values.decode(throws.get(index, 2)),
    })));
  }
}
