import { programName } from '#lib/course/program-name.ts';
import { figureOf } from '#lib/course/runs/figure.ts';
import { cutOf } from '#lib/course/runs/chart.ts';
import { MOMENT_ATTRIBUTES, stepOf } from '#lib/course/runs/moments.ts';
import { exhibitOf, RUN_ATTRIBUTES, runOf } from '#lib/course/runs/run.ts';
import { standIn } from '#lib/course/runs/stand-in.ts';
import type { Resolver } from './resolver.ts';

export const Debugger: Resolver = {
  required: ['program'],
  optional: [
    ...['name', 'title', 'panes', 'focus', 'buttons', 'parts', 'states'],
    ...[...RUN_ATTRIBUTES, ...MOMENT_ATTRIBUTES],
  ],
  async resolve(tag, lesson) {
    const { name, title, program } = tag.attributes;
    const run = runOf(tag, lesson);
    const same = lesson.tags.filter(
      (other) => other.name === tag.name && other.attributes.program === program,
    );
    const ordinal = same.indexOf(tag) + 1;
    const props = {
      id: name ? `${lesson.slug}/${name}` : programName(run.entry),
      label: title ?? (same.length > 1 ? `${program}, ${ordinal} of ${same.length}` : program),
      ...(await figureOf(tag, run, lesson)),
      states: await cutOf(tag, run, lesson),
      values: run.values,
      keepsEnding: true,
      step: await stepOf(tag, run, lesson),
    };
    const options = { wide: true, loaders: { load: exhibitOf(run) } };
    const island = lesson.island(tag, '#lib/debugger/LazyDebugger.svelte', props, options);
    return island + (await standIn(run, props, lesson));
  },
};
