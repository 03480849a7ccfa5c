import type { Chart, ChartPosition } from '#lib/trace/chart.ts';
import { Mark, NONE } from '#lib/trace/format.ts';
import { countUpTo, firstPassing } from './search.ts';

/** What a run's machine did. A transition goes from one rest to the next. */
export class MachineHistory {
  /** The steps at which the machine stood still, in order. */
  readonly rests: number[] = [];
  /** For each of the player's events, the rest from which it was sent. */
  readonly plays: number[] = [];

  constructor(
    readonly chart: Chart,
    private readonly marks: Int32Array,
    private readonly configurations: readonly (readonly string[])[],
    steps: number,
  ) {
    for (let at = 0; at < marks.length; at += 3) {
      if (marks[at + 1] === Mark.rest && marks[at] < steps) this.rests.push(marks[at]);
      if (marks[at + 1] === Mark.event && marks[at + 2] !== NONE) this.plays.push(marks[at] - 1);
    }
  }

  positionAt(step: number): ChartPosition {
    const { marks } = this;
    const end = 3 * firstPassing(0, marks.length / 3, (index) => marks[3 * index] > step);
    const taken: number[] = [];
    const guards: { edge: number; passed: boolean | null }[] = [];
    for (let at = this.#last(Mark.event, end) + 3; at < end; at += 3) {
      const [mark, edge] = [marks[at + 1], marks[at + 2]];
      const guard = guards.at(-1);
      if (mark === Mark.took) taken.push(edge);
      else if (mark === Mark.trying) guards.push({ edge, passed: null });
      else if (guard && (mark === Mark.passed || mark === Mark.failed)) {
        guard.passed = mark === Mark.passed;
      }
    }
    const active = this.configurations[marks[this.#last(Mark.active, end) + 2]] ?? [];
    return { active, taken, guards };
  }

  /** Where the last mark of a kind is before `end`, or -3. */
  #last(mark: number, end: number): number {
    let at = end - 3;
    while (at >= 0 && this.marks[at + 1] !== mark) at -= 3;
    return at;
  }

  isRest(step: number): boolean {
    return this.rests[countUpTo(this.rests, step) - 1] === step;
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
    for (let at = 0; at < marks.length; at += 3) {
      if (marks[at + 1] === Mark.took && again[marks[at + 2]]) wasInside = false;
      if (marks[at + 1] !== Mark.active) continue;
      if (inside[marks[at + 2]] && !wasInside) entries.push(marks[at]);
      wasInside = inside[marks[at + 2]];
    }
    return entries;
  }
}
