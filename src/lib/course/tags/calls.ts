import { MOMENT_ATTRIBUTES, stepOf } from '#lib/course/runs/moments.ts';
import { addressOf, exhibitOf, RUN_ATTRIBUTES, runOf } from '#lib/course/runs/run.ts';
import type { Resolver } from './resolver.ts';

export const Calls: Resolver = {
  required: ['program'],
  optional: ['title', ...RUN_ATTRIBUTES, ...MOMENT_ATTRIBUTES],
  async resolve(tag, lesson) {
    const run = runOf(tag, lesson);
    const step = await stepOf(tag, run, lesson);
    const { title } = tag.attributes;
    const props = { values: run.values, step, address: addressOf(run, step), title };
    const options = { wide: true, loaders: { load: exhibitOf(run) } };
    return lesson.island(tag, '#lib/notebook/prose/CallsFigure.svelte', props, options);
  },
};
