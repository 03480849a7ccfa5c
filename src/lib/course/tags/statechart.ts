import { cutOf } from '#lib/course/runs/chart.ts';
import { MOMENT_ATTRIBUTES, namesMoment, stepOf } from '#lib/course/runs/moments.ts';
import { record, RUN_ATTRIBUTES, runOf } from '#lib/course/runs/run.ts';
import { canShow } from '#lib/diagrams/statechart/cut.ts';
import { layOutForPanes } from '#lib/diagrams/statechart/layout.ts';
import type { Resolver } from './resolver.ts';

export const Statechart: Resolver = {
  required: ['program'],
  optional: ['title', 'states', ...RUN_ATTRIBUTES, ...MOMENT_ATTRIBUTES],
  async resolve(tag, lesson) {
    const props = await lesson.cached(['statechart', tag.attributes], async () => {
      const run = runOf(tag, lesson);
      const { machine } = (await record(run, lesson)).recording;
      if (!machine) throw new Error('This program has no machine. Export one, or remove the tag.');
      const { chart } = machine;
      const position = namesMoment(tag) ? machine.positionAt(await stepOf(tag, run, lesson)) : null;
      const cut = await cutOf(tag, run, lesson);
      const layouts = cut && canShow(cut, position) ? cut : layOutForPanes(chart);
      return { chart, layouts, position, title: tag.attributes.title };
    });
    return lesson.island(tag, '#lib/notebook/prose/ChartFigure.svelte', props, { wide: true });
  },
};
