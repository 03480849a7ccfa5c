import { views } from '#lib/debugger/plugged.ts';
import type { Run } from '#lib/debugger/state/run.ts';

export interface Landmark {
  readonly step: number;
  readonly label: string;
}

const SAMPLES = 240;
const MOST_LANDMARKS = 400;

/** What a game's setup asks to have marked; for any other program, its throws and its output. */
export function landmarksOf({ exhibit, recording }: Run): Landmark[] {
  const { machine, lastStep } = recording;
  const kinds = exhibit.setup?.landmarks?.map(({ state, label }) => ({
    label,
    steps: machine?.entriesTo(state).map((step) => machine.nextRest(step - 1) ?? lastStep) ?? [],
  })) ?? [
    { label: 'Throw', steps: recording.throws.slice(0, MOST_LANDMARKS).map(({ step }) => step) },
    {
      label: 'Output line',
      steps: recording.output
        .slice(0, MOST_LANDMARKS)
        .map((_, line) => recording.stepShowingLine(line)),
    },
  ];
  return kinds
    .flatMap(({ label, steps }) =>
      steps
        .slice(0, MOST_LANDMARKS)
        .map((step, index) => ({ step, label: `${label} ${index + 1}` })),
    )
    .sort((a, b) => a.step - b.step);
}

/** Heights from 0 to 1, evenly along the run: what a set-up plots, or the stack's depth. */
export function plotOf(run: Run): { label: string; heights: number[] } {
  const { exhibit, recording } = run;
  const { plot, table } = exhibit.setup ?? {};
  const count = Math.min(SAMPLES, recording.steps);
  const measure = (step: number): number => {
    if (!plot || !table || !views.table) return recording.stack.at(step, 3000).length;
    // Between rests, things in flight would make the line tremble.
    const rest = recording.machine?.previousRest(step + 1) ?? step;
    return views.table.countOf(run, rest);
  };
  const sizes = Array.from({ length: count }, (_, index) =>
    measure(Math.round((index * recording.lastStep) / Math.max(count - 1, 1))),
  );
  const most = Math.max(...sizes, plot ? 1 : 3);
  return {
    label: plot?.label ?? 'Depth of the call stack',
    heights: sizes.map((size) => size / most),
  };
}
