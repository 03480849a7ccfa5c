import { escapeHtml } from '#lib/course/html.ts';
import { noSuch } from '#lib/text/mistake.ts';
import { MOMENT_ATTRIBUTES, stepOf } from '#lib/course/runs/moments.ts';
import { addressOf, RUN_ATTRIBUTES, runOf, valuesOf } from '#lib/course/runs/run.ts';
import { anchorOf, type Lesson, type Resolver, type Tag } from './resolver.ts';

export const Moment: Resolver = {
  optional: ['in', 'program', ...RUN_ATTRIBUTES, ...MOMENT_ATTRIBUTES],
  inline: true,
  holds: 'markdown',
  async resolve(tag, lesson) {
    const owner = 'program' in tag.attributes ? tag : predictionAround(tag);
    const target = debuggerFor(tag, owner?.attributes.program, lesson);
    const source = 'in' in tag.attributes || owner === tag || !owner ? (target ?? owner) : owner;
    if (!source) throw new Error('Add a <Debugger> for this link to move, or give it program="…".');
    const { entry, values } = runOf(source, lesson);
    const run = { entry, values: { ...values, ...valuesOf(tag) } };
    const step = await stepOf(tag, run, lesson);
    const moment = target && { debugger: anchorOf(target), values: run.values, step };
    const data = moment ? ` data-moment="${escapeHtml(JSON.stringify(moment))}"` : '';
    const words = await lesson.render(tag.children, { inline: true });
    return `<a class="moment" href="${escapeHtml(addressOf(run, step, lesson))}"${data}>${words}</a>`;
  },
};

function predictionAround({ parent }: Tag): Tag | null {
  return parent && (parent.name === 'Predict' ? parent : predictionAround(parent));
}

/** The one it names, or else the nearest, which is first looked for under the same heading. */
function debuggerFor(tag: Tag, program: string | undefined, { tags }: Lesson): Tag | undefined {
  const all = tags.filter(({ name }) => name === 'Debugger');
  if ('in' in tag.attributes) {
    const named = all.find(({ attributes }) => attributes.name === tag.attributes.in);
    const names = all.flatMap(({ attributes }) => attributes.name ?? []);
    if (!named) throw new Error(noSuch('debugger named', tag.attributes.in, names));
    return named;
  }
  const section = (of: Tag): Tag | undefined =>
    tags.findLast(({ attributes, line }) => attributes.level === '2' && line < of.line);
  const isElsewhere = (other: Tag): number => Number(section(other) !== section(tag));
  const distance = (other: Tag): number => Math.abs(other.line - tag.line);
  return all
    .filter(({ attributes }) => !program || attributes.program === program)
    .sort((a, b) => isElsewhere(a) - isElsewhere(b) || distance(a) - distance(b))[0];
}
