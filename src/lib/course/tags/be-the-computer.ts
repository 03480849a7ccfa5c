import { fromPlugins } from '#lib/course/config.ts';
import { programPath, setupFileOf } from '#lib/course/exhibits.ts';
import { runModule } from '#lib/course/run-module.ts';
import { evaluate } from '#lib/course/runs/evaluate.ts';
import { MOMENT_ATTRIBUTES, namesMoment, stepOf } from '#lib/course/runs/moments.ts';
import { exhibitOf, record, type Run, RUN_ATTRIBUTES, runOf } from '#lib/course/runs/run.ts';
import { askersOf, findAnother, fingerprintOf } from '#lib/notebook/questions/ask.ts';
import * as questions from '#lib/notebook/questions/question.ts';
import { namesIn } from '#lib/notebook/questions/source-text.ts';
import { Random } from '#lib/random/random.ts';
import { diskPath } from '#lib/sandbox/disk.ts';
import { noSuch } from '#lib/text/mistake.ts';
import type { Program } from '#lib/trace/program.ts';
import { scopeName } from '#lib/trace/query/stack.ts';
import * as values from '#lib/trace/query/values.ts';
import { type Lesson, listOf, type Resolver, type Tag } from './resolver.ts';

/** Far apart, since seeds that are near begin with much the same number. */
const OTHER_SEEDS = ['4000', '52000', '613000'];

export const BeTheComputer: Resolver = {
  required: ['name', 'title', 'program', 'ask'],
  optional: ['about', 'known', ...RUN_ATTRIBUTES, ...MOMENT_ATTRIBUTES],
  work: ({ attributes }) => ({ kind: 'prediction', title: attributes.title }),
  async resolve(tag, lesson) {
    const { name, title, ask: kind, about } = tag.attributes;
    refuseSharedName(tag, lesson);
    if (!namesMoment(tag))
      throw new Error('Say where the run stops, as with line="…" or state="…".');
    const run = runOf(tag, lesson);
    const known = listOf(tag.attributes.known);
    const asking = { kind, about, known, step: await stepOf(tag, run, lesson) };
    const hasMore = await lesson.cached(['question', run, asking], () =>
      tryOut(run, asking, lesson),
    );
    const posed = { ...asking, values: run.values, hasMore };
    const props = { id: `${lesson.slug}/${name}`, title, posed };
    const options = { wide: true, loaders: { load: exhibitOf(run) } };
    return lesson.island(tag, '#lib/notebook/questions/BeTheComputer.svelte', props, options);
  },
};

/** Both tags save their answers as predictions. */
function refuseSharedName({ attributes: { name } }: Tag, { tags }: Lesson): void {
  if (tags.some((other) => other.name === 'Predict' && other.attributes.name === name)) {
    throw new Error(
      `A <Predict> is named "${name}" too, and they would share one answer. Rename this.`,
    );
  }
}

/** Throws if the question cannot be asked. True if there is another like it. */
async function tryOut(run: Run, asking: questions.Asking, lesson: Lesson): Promise<boolean> {
  const { kind, about, known, step } = asking;
  const kit = pluggedKit();
  const askers = askersOf(kit);
  if (!Object.hasOwn(askers, kind)) {
    throw new Error(noSuch('kind of question', kind, Object.keys(askers)));
  }
  if (about && !['value', 'arrow', 'method'].includes(kind)) {
    throw new Error(`ask="${kind}" takes no "about". Remove it.`);
  }
  const { recording } = await record(run, lesson);
  checkKnown(recording.program, known);
  const subject = { recording, kit, about, known, table: await tableOf(run) };
  const question = askers[kind](subject, step);
  const [site, asked] = [recording.siteAt(question.step), new Set([fingerprintOf(question)])];
  if (findAnother(subject, kind, site, asked, new Random(1))) return true;
  for (const seed of OTHER_SEEDS) {
    const fresh = await record({ ...run, values: { ...run.values, seed } }, lesson);
    const dealt = { ...subject, recording: fresh.recording };
    if (findAnother(dealt, kind, site, asked, new Random(1))) return true;
  }
  return false;
}

function checkKnown({ scopes, files }: Program, known: readonly string[]): void {
  const functions = scopes.filter(({ kind, name }) => kind === 'function' && name);
  const names = functions.flatMap((scope) => [scope.className || scope.name, scopeName(scope)]);
  // A function that is not recorded is only a word in the text.
  const words = new Set([...names, ...files.flatMap(({ text }) => namesIn(text))]);
  const unknown = known.find((name) => !words.has(name));
  if (unknown) throw new Error(noSuch('class or function', unknown, names));
}

/** A plug-in's modules are loaded apart from the build's, but must share its classes. */
function pluggedKit(): questions.QuestionKit {
  const loaded = new Map<string, Record<string, unknown>>([
    ['#lib/trace/query/values.ts', values],
    ['#lib/notebook/questions/question.ts', questions],
  ]);
  return Object.assign({}, ...fromPlugins('questions').map((path) => runModule(path, loaded).kit));
}

async function tableOf({ entry }: Run): Promise<object | undefined> {
  const file = setupFileOf(diskPath(entry));
  const found = file && (await evaluate(programPath(file), '({ table: file.setup.table })'));
  return (found as { table?: object } | undefined)?.table;
}
