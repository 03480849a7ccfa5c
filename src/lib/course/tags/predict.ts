import { printedBy } from '#lib/course/runs/printed.ts';
import { RUN_ATTRIBUTES, runOf } from '#lib/course/runs/run.ts';
import { Mistake } from '#lib/text/mistake.ts';
import { isTag, type Lesson, type Node, type Resolver, type Tag, within } from './resolver.ts';

const isOption = (node: Node): node is Tag => isTag(node, 'Option');
const isRight = ({ attributes }: Tag): boolean => 'right' in attributes;

export const Predict: Resolver = {
  required: ['name', 'title', 'program'],
  optional: RUN_ATTRIBUTES,
  holds: 'markdown',
  work: ({ attributes }) => ({ kind: 'prediction', title: attributes.title }),
  async resolve(tag, lesson) {
    const options = tag.children.filter(isOption);
    if (options.length < 2 || options.filter(isRight).length !== 1) {
      throw new Error('Give <Predict> two or more <Option>s, and mark exactly one as right.');
    }
    const printed = (await printedBy(runOf(tag, lesson), lesson)).at(-1);
    if (printed === undefined) throw new Error('Make this program print its answer last.');
    for (const option of options) {
      const remedy = faultOf(option, options, printed);
      if (remedy) throw new Mistake(`${lesson.folder}/index.svx`, option.line, remedy);
    }
    const props = {
      id: `${lesson.slug}/${tag.attributes.name}`,
      title: tag.attributes.title,
      printed,
      options: options.map((option) => ({
        label: option.attributes.label,
        right: isRight(option),
      })),
    };
    const slots = await slotsOf(tag, options, lesson);
    return lesson.island(tag, '#lib/notebook/predictions/Predict.svelte', props, { slots });
  },
};

export const Option: Resolver = {
  required: ['label'],
  optional: ['prints', 'right', 'misconception'],
  holds: 'markdown',
  async resolve({ parent, attributes: { misconception }, children }, lesson) {
    if (parent?.name !== 'Predict') throw new Error('Put <Option> directly inside <Predict>.');
    const named = misconception ? `**The misconception:** ${misconception}` : '';
    return (await lesson.render([named])) + (await lesson.render(children));
  },
};

/** The question, then each option's label and answer, then whatever follows the options. */
async function slotsOf(tag: Tag, options: readonly Tag[], lesson: Lesson): Promise<string[]> {
  const first = tag.children.indexOf(options[0]);
  const slots = [await lesson.render(tag.children.slice(0, first))];
  for (const option of options) {
    const { label } = option.attributes;
    // Escaped, so that a label such as "1." or "<b>" stays as it is written.
    const text = label.replace(/`[^`]*`|[<{$.*_#+-]/g, (mark) =>
      mark.length > 1 ? mark : `&#${mark.charCodeAt(0)};`,
    );
    slots.push(await lesson.render([text], { inline: true }), await lesson.render([option]));
  }
  const rest = tag.children.slice(first).filter((node) => !isOption(node));
  return [...slots, await lesson.render(rest)];
}

function faultOf(option: Tag, options: readonly Tag[], printed: string): string | null {
  const { label, misconception, prints = label.replaceAll('`', '') } = option.attributes;
  if (options.find(({ attributes }) => attributes.label === label) !== option) {
    return `Another option has the label "${label}". Change one.`;
  }
  const words = prints.replace(/[^\w\s]/g, '\\$&');
  const isTrue = new RegExp(`(?<![\\w-]|\\d[.,])${words}(?!\\w|[.,]\\d)`).test(printed);
  if (isTrue !== isRight(option)) {
    const verdict = isTrue ? 'bears out this wrong option' : `does not hold "${prints}"`;
    return `The run ends by printing "${printed}", which ${verdict}. Mend the key, or prints="…".`;
  }
  if (isTrue) return null;
  if (!misconception) return 'Name the belief that leads to this option, in misconception="…".';
  const isRefuted = within(option).some((node) => isTag(node, 'Moment'));
  return isRefuted ? null : 'Add a <Moment> that links to the step which refutes this.';
}
