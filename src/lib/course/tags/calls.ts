import { noSuch } from '#lib/text/mistake.ts';
import { compileWith } from '#lib/course/runs/evaluate.ts';
import { MOMENT_ATTRIBUTES, stepOf } from '#lib/course/runs/moments.ts';
import { addressOf, exhibitOf, RUN_ATTRIBUTES, runOf } from '#lib/course/runs/run.ts';
import { scopeName } from '#lib/trace/query/stack.ts';
import { listOf, type Resolver } from './resolver.ts';

function checkNames(wanted: readonly string[], entry: string): void {
  const functions = compileWith(entry).scopes.filter(
    ({ kind, name }) => kind === 'function' && name,
  );
  const names = functions.map(scopeName);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new Error(noSuch('function', unknown, names));
}

export const Calls: Resolver = {
  required: ['program'],
  optional: ['title', 'only', ...RUN_ATTRIBUTES, ...MOMENT_ATTRIBUTES],
  async resolve(tag, lesson) {
    const run = runOf(tag, lesson);
    const step = await stepOf(tag, run, lesson);
    const { title } = tag.attributes;
    const only = tag.attributes.only ? listOf(tag.attributes.only) : undefined;
    if (only) checkNames(only, run.entry);
    const props = { values: run.values, step, address: addressOf(run, step, lesson), title, only };
    const options = { wide: true, loaders: { load: exhibitOf(run) } };
    return lesson.island(tag, '#lib/notebook/prose/CallsFigure.svelte', props, options);
  },
};
