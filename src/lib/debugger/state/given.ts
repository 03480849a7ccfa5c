// Changes to a run's answers and events that can be undone, whichever branch they left.
import { type Input, isAnswer, isEvent } from '#lib/trace/inputs.ts';
import { remembered } from '#lib/trace/query/remembered.ts';
import type { StartingStep } from './run.ts';
import type { Tools } from './session.svelte.ts';

interface Change {
  readonly before: readonly Input[];
  readonly after: readonly Input[];
  /** Where the learner stood. */
  readonly step: number;
}

const changesOf = remembered((_: Tools): Change[] => []);

/** The inputs that came before the one of a kind that has this index among them. */
export function inputsBefore(
  inputs: readonly Input[],
  isKind: (input: Input) => boolean,
  index: number,
): Input[] {
  const first = inputs.filter(isKind)[index];
  return inputs.slice(0, first ? inputs.indexOf(first) : undefined);
}

export async function change(
  tools: Tools,
  after: readonly Input[],
  opening: StartingStep,
): Promise<boolean> {
  const made = { before: tools.inputs, after, step: tools.cursor.step };
  const isMade = await tools.runWith(after, opening);
  if (isMade) changesOf(tools).push(made);
  return isMade;
}

export function canUndo(tools: Tools, isKind: (input: Input) => boolean): boolean {
  return !!latestChange(tools) || tools.inputs.some(isKind);
}

/** Takes back the latest change. For inputs that came in a link, takes back the last of a kind. */
export async function undo(tools: Tools, isKind: (input: Input) => boolean): Promise<void> {
  const latest = latestChange(tools);
  if (latest) {
    if (await tools.runWith(latest.before, latest.step)) changesOf(tools).pop();
    return;
  }
  const last = tools.inputs.findLast(isKind);
  if (last)
    await tools.runWith(
      tools.inputs.slice(0, tools.inputs.indexOf(last)),
      isEvent(last) ? last.step : 'end',
    );
}

/** Answers a question, by its index. What was given after an earlier answer to it is dropped. */
export function giveAnswer(
  tools: Tools,
  question: number,
  answer: string | null,
): Promise<boolean> {
  const { asked } = tools.cursor.recording.terminal;
  let index = 0;
  // An edit may have moved the questions since they were answered.
  const inputs = [...inputsBefore(tools.inputs, isAnswer, question), { step: 0, answer }].map(
    (input) => (isAnswer(input) ? { ...input, step: asked[index++].step } : input),
  );
  return change(tools, inputs, 'end');
}

/** Nothing, if the inputs have since been changed some other way. */
function latestChange(tools: Tools): Change | undefined {
  const latest = changesOf(tools).at(-1);
  return JSON.stringify(latest?.after) === JSON.stringify(tools.inputs) ? latest : undefined;
}
