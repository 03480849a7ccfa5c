import { code } from '#lib/debugger/reading/code-in-sentences.ts';
import type { Reading } from '#lib/debugger/reading/reading.ts';
import { describeNext } from '#lib/debugger/reading/step-sentence.ts';
import { valueAt } from '#lib/debugger/reading/value-words.ts';
import { isCall } from '#lib/trace/inputs.ts';
import type { Sentence } from './sentence.ts';

/** For the steps at which a call from the Bench begins or ends, and the one after the last. */
export function benchSentence(reading: Reading, step: number): Sentence | undefined {
  const { recording, run } = reading;
  const { calls } = recording;
  const textOf = (index: number): string => code(run.request.inputs!.filter(isCall)[index].code);
  const done = calls.findLastIndex(({ end }) => end === step);
  const next = calls.findIndex(({ first, end }) => first === step && first < end);
  if (done < 0 && next < 0) {
    const isBack = recording.isOnBench(step - 1) && !recording.isOnBench(step);
    if (!isBack || recording.siteAt(step).kind === 'end') return undefined;
    return { past: 'The program went on.', next: describeNext(reading, null, step) };
  }
  const { value = 0, text, threw } = calls[done] ?? {};
  const gave = recording.values.decode(value);
  const outcome = threw
    ? `threw ${code(text.replace(/^throws |\.$/g, ''))}`
    : gave === undefined
      ? 'has run'
      : `gave ${code(valueAt(reading, gave, step))}`;
  return {
    past: done < 0 ? '' : `${textOf(done)} ${outcome}.`,
    next: next < 0 ? '' : `Next: the Bench runs ${textOf(next)}.`,
  };
}
