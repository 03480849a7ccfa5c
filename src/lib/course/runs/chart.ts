import { noSuch } from '#lib/text/mistake.ts';
import { type Lesson, listOf, type Tag } from '#lib/course/tags/resolver.ts';
import { statesCalled } from '#lib/diagrams/statechart/cut.ts';
import { layOutForPanes } from '#lib/diagrams/statechart/layout.ts';
import type { ChartLayout } from '#lib/diagrams/statechart/shapes.ts';
import { record, type Run } from './run.ts';

/** The chart cut down to a tag's `states`, if it has any. Throws for a state that is not there. */
export async function cutOf(
  tag: Tag,
  run: Run,
  lesson: Lesson,
): Promise<ChartLayout[] | undefined> {
  const names = listOf(tag.attributes.states);
  if (names.length === 0) return undefined;
  return lesson.cached(['chart cut', run.entry, names], async () => {
    const chart = (await record(run, lesson)).recording.machine?.chart;
    if (!chart) throw new Error('This program has no machine, so no states. Remove "states".');
    const ids = chart.states.map(({ id }) => id);
    const unknown = names.find((name) => statesCalled(chart, name).length === 0);
    if (unknown) throw new Error(noSuch('state', unknown, ids));
    return layOutForPanes(chart, names);
  });
}
