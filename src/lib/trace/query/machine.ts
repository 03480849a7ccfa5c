import type { Chart, ChartPosition } from '#lib/trace/chart.ts';
import { Mark, NONE } from '#lib/trace/format.ts';
import type { Packed } from '#lib/trace/packed.ts';
import { countUpTo } from './search.ts';

const [STEP, MARK, ARGUMENT] = [0, 1, 2];

/** What a run's machine did. A transition goes from one rest to the next. */
export class MachineHistory {
  /** The steps at which the machine stood still, in order. */
  readonly rests: number[] = [];
  /** For each of the player's events, the rest from which it was sent. */
  readonly plays: number[] = [];

  constructor(
    readonly chart: Chart,
    private readonly marks: Packed,
    private readonly configurations: readonly (readonly string[])[],
    steps: number,
  ) {
    for (let at = 0; at < marks.length; at++) {
      const mark = marks.get(at, MARK);
      if (mark === Mark.rest && marks.get(at, STEP) < steps) this.rests.push(marks.get(at, STEP));
      const isPlay = mark === Mark.event && marks.get(at, ARGUMENT) !== NONE;
      if (isPlay) this.plays.push(marks.get(at, STEP) - 1);
    }
  }

  positionAt(step: number): ChartPosition {
    const { marks } = this;
    const end = marks.countUpTo(step, STEP);
    const taken: number[] = [];
    const guards: { edge: number; passed: boolean | null }[] = [];
    for (let at = this.#last(Mark.event, end) + 1; at < end; at++) {
      const [mark, edge] = [marks.get(at, MARK), marks.get(at, ARGUMENT)];
      const guard = guards.at(-1);
      if (mark === Mark.took) taken.push(edge);
      else if (mark === Mark.trying) guards.push({ edge, passed: null });
      else if (guard && (mark === Mark.passed || mark === Mark.failed)) {
        guard.passed = mark === Mark.passed;
      }
    }
    const active = this.configurations[marks.get(this.#last(Mark.active, end), ARGUMENT)] ?? [];
    return { active, taken, guards };
  }

  /** Where the last mark of a kind is before `end`, or NONE. */
  #last(mark: number, end: number): number {
    let at = end - 1;
    while (at >= 0 && this.marks.get(at, MARK) !== mark) at--;
    return at;
  }

  isRest(step: number): boolean {
    return this.rests[countUpTo(this.rests, step) - 1] === step;
  }

  /** It stands in a final state of the whole chart, and takes no more events. */
  isDone(step: number): boolean {
    const { active } = this.positionAt(step);
    return this.chart.states.some(
      ({ id, final, parent }) => final && !parent && active.includes(id),
    );
  }

  nextRest(step: number): number | null {
    return this.rests[countUpTo(this.rests, step)] ?? null;
  }

  previousRest(step: number): number | null {
    return this.rests[countUpTo(this.rests, step - 1) - 1] ?? null;
  }

  /** How many of the player's events have been sent by a step. */
  playedBy(step: number): number {
    return countUpTo(this.plays, step - 1);
  }

  /** The first step of each visit to a state, or to any state inside it. */
  entriesTo(state: string): number[] {
    const { marks } = this;
    const isIn = (id: string | null): boolean => `${id}.`.startsWith(`${state}.`);
    const inside = this.configurations.map((active) => active.some(isIn));
    const again = this.chart.edges.map(({ to }) => to === state);
    const entries: number[] = [];
    let wasInside = false;
    for (let at = 0; at < marks.length; at++) {
      if (marks.get(at, MARK) === Mark.took && again[marks.get(at, ARGUMENT)]) wasInside = false;
      if (marks.get(at, MARK) !== Mark.active) continue;
      if (inside[marks.get(at, ARGUMENT)] && !wasInside) entries.push(marks.get(at, STEP));
      wasInside = inside[marks.get(at, ARGUMENT)];
    }
    return entries;
  }
}
