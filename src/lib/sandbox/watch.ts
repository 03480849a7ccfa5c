import { readPath } from '#lib/trace/query/path.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Frame } from '#lib/trace/query/stack.ts';
import { type Answer, notEvaluated, type RunRequest } from '#lib/trace/request.ts';
import { ask } from './ask.ts';
import type { Sandbox } from './sandbox.ts';

export interface WatchOptions {
  /** One of `recording.stack.at(step)`. Without it, the running frame. */
  readonly frame?: Frame;
  readonly signal?: AbortSignal;
  readonly onProgress?: (steps: number) => void;
}

const OUTER_FRAME = notEvaluated('an outer frame can show only its variables and their fields');

/**
 * For each expression, its value at each of `steps`. `request` is the one that made `recording`.
 * Plain paths come from the history. The rest share one more run, which is thrown away.
 */
export async function watch(
  sandbox: Sandbox,
  request: RunRequest,
  recording: Recording,
  expressions: readonly string[],
  steps: readonly number[],
  { frame, signal, onProgress }: WatchOptions = {},
): Promise<Answer[][]> {
  const read = (expression: string, step: number): Answer | null => {
    const running = recording.stack.frameAt(step);
    if (!frame || frame.id === running.id) return readPath(recording, running, expression, step);
    return readPath(recording, frame, expression, step) ?? OUTER_FRAME;
  };
  const known = expressions.map((expression) => steps.map((step) => read(expression, step)));

  const liveSteps = steps.map((step) => liveStep(recording, step));
  const questions = expressions.map((expression, index) => {
    const open = new Set(liveSteps.filter((_, row) => !known[index][row]));
    return { expression, steps: [...open].sort((a, b) => a - b) };
  });
  const asked = await ask(sandbox, request, questions, signal, onProgress);

  return known.map((answers, index) => {
    const byStep = new Map(questions[index].steps.map((step, row) => [step, asked[index][row]]));
    return answers.map((answer, row) => answer ?? byStep.get(liveSteps[row])!);
  });
}

/** The step that shows an uncaught throw, a question or an exit repeats an earlier one. Only that one really ran. */
export function liveStep(recording: Recording, step: number): number {
  if (!recording.endsOnRepeat || step !== recording.lastStep) return step;
  const { stack } = recording;
  const [site, frame] = [recording.siteAt(step), stack.frameId(step)];
  for (let at = step - 1; at >= 0; at--) {
    if (recording.siteAt(at) === site && stack.frameId(at) === frame) return at;
  }
  return step;
}
