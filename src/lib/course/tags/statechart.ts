import { MOMENT_ATTRIBUTES, namesMoment, stepOf } from '#lib/course/runs/moments.ts';
import { record, RUN_ATTRIBUTES, runOf } from '#lib/course/runs/run.ts';
import { layOutChart } from '#lib/diagrams/statechart/layout.ts';
import type { Resolver } from './resolver.ts';

export const Statechart: Resolver = {
  required: ['program'],
  optional: ['title', ...RUN_ATTRIBUTES, ...MOMENT_ATTRIBUTES],
  async resolve(tag, lesson) {
    const props = await lesson.cached(['statechart', tag.attributes], async () => {
      const run = runOf(tag, lesson);
      const { machine } = (await record(run, lesson)).recording;
      if (!machine) throw new Error('This program has no machine. Export one, or remove the tag.');
      const { chart } = machine;
      const position = namesMoment(tag) ? machine.positionAt(await stepOf(tag, run, lesson)) : null;
      return { chart, layout: layOutChart(chart), position, title: tag.attributes.title };
    });
    return lesson.island(tag, '#lib/notebook/prose/ChartFigure.svelte', props, { wide: true });
  },
};
