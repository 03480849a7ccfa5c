import { thrownText, UNSUPPORTED } from '#lib/trace/text.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { LONGEST_LINE } from '#lib/debugger/reading/print-deeds.ts';
import { type Reading, tableDeeds } from '#lib/debugger/reading/reading.ts';
import { describeNext, describePast, stopBefore } from '#lib/debugger/reading/step-sentence.ts';
import { capital } from '#lib/debugger/reading/code-in-sentences.ts';
import { type Run, waitsForMove } from '#lib/debugger/state/run.ts';
import { benchSentence } from './bench-sentence.ts';
import { plainText } from './plain-text.ts';

/** What has just happened, and then what is next. Code is in backticks. */
export interface Sentence {
  readonly past: string;
  readonly next: string;
}

/** `hasLeapt` is for a step reached by Step over or Step out, whose reader did not see the calls. */
export function sentenceOf(reading: Reading, step: number, hasLeapt = false): Sentence {
  const { run, recording } = reading;
  const { machine, lastStep } = recording;
  const { kind } = recording.siteAt(step);
  const alone = (past: string): Sentence => ({ past, next: '' });

  const ending = step === lastStep && endingOf(recording);
  if (ending) return alone(ending);
  if (machine?.isRest(step)) {
    return alone(reportAt(run, step) || movesAt(reading, step) || stateAt(run, step));
  }
  const onBench = benchSentence(reading, step);
  if (onBench) return onBench;
  const stop = stopBefore(reading, step, hasLeapt);
  const what = describePast(reading, stop, step);
  const past =
    what &&
    `${capital([counterAt(run, step), what].filter(Boolean).join(': '))}${/[.!?]”$/.test(what) ? '' : '.'}`;
  return {
    past,
    next: kind === 'end' ? 'The program has finished.' : describeNext(reading, stop, step),
  };
}

function endingOf(recording: Recording): string {
  const { error, stopped, terminal, lastStep } = recording;
  const { line, kind } = recording.siteAt(lastStep);
  const subject = kind === 'end' ? 'The program' : `Line ${line}`;
  if (error?.name === UNSUPPORTED) return `${subject} needs what Faceup does not have.`;
  if (error) return `Line ${line} threw ${thrownText(error)}, and nothing caught it.`;
  if (stopped === 'input') return `${subject} is waiting for your answer, in Output.`;
  if (stopped) return `The program was stopped at line ${line}.`;
  return terminal.exitCode === null ? '' : `${subject} exited with status ${terminal.exitCode}.`;
}

function movesAt(reading: Reading, rest: number): string {
  const since = reading.recording.machine!.previousRest(rest);
  const [moves] = since === null ? [] : tableDeeds(reading, since, rest);
  return moves ? `${capital(moves.clause)}.` : '';
}

function counterAt({ exhibit, recording }: Run, step: number): string {
  const counter = exhibit.setup?.counter;
  const time = recording.timeOf(step);
  const count = counter && recording.heap.follow(recording.contextAt(time), counter.path, time);
  return typeof count === 'number' && count > 0 ? `${counter!.label} ${count}` : '';
}

/** What the game itself printed in this transition. While it waits for a move, in the one before. */
function reportAt(run: Run, rest: number): string {
  const { recording } = run;
  const machine = recording.machine!;
  let since = machine.previousRest(rest);
  if (since === null) return '';
  const printed = recording.printedBy(rest);
  if (waitsForMove(run, rest) && recording.printedBy(since) === printed)
    since = machine.previousRest(since) ?? since;
  const last =
    recording.printedBy(since) < printed ? plainText(recording.lineAt(printed - 1, rest)) : '';
  return last.length > LONGEST_LINE ? '' : last.replaceAll('`', 'ˋ');
}

function stateAt({ recording }: Run, rest: number): string {
  const machine = recording.machine!;
  const { active } = machine.positionAt(rest);
  const description = machine.chart.states.find(({ id }) => id === active[0])?.description;
  return description || `The machine is in \`${active.join('` and `')}\`.`;
}
