import { keepFromWatches, outside } from './outside.ts';

export interface Asking {
  readonly choices?: readonly string[];
  readonly preset?: string;
  /** Without it, there is no going on without an answer. */
  readonly refusal?: string;
  /** What is printed after the question, or null for nothing, not even a line break. */
  echo?(answer: string): string | null;
}

const { request, log, output, asked } = outside;
const answers = (request.inputs ?? []).flatMap((input) =>
  'answer' in input ? [input.answer] : [],
);

/** Whether the command's standard input has no line left, and never will. */
export function hasInputEnded(): boolean {
  return !!request.shell?.hasEnded && asked.length >= answers.length;
}

/** Tests, labs and cells run with no one at the keyboard. */
export function demandPlayer(): void {
  keepFromWatches();
  if (request.task || request.countOnly) {
    outside.refuse(
      'The code asked a question, and only in the debugger is there anyone to answer.',
    );
  }
}

/** Prints a question, and takes the run's next answer. If there is none yet, the run ends here. */
export function ask(question: string, asking: Asking = {}): string | null {
  const { choices = [], preset = '', refusal = null, echo = String } = asking;
  demandPlayer();
  if (log.ended) outside.halt(null);
  output.write(question);
  const line = output.lines.length - Number(output.isLineOpen);
  const step = log.current < 0 ? Math.max(log.steps - 1, 0) : log.current;
  const answer = answers[asked.length];
  asked[asked.length] = {
    step,
    line,
    at: output.lines[line]?.length ?? 0,
    choices,
    preset,
    refusal,
  };
  if (answer === undefined) return outside.halt('input');
  const shown = echo(answer ?? '');
  if (shown !== null) output.write(`${shown}\n`);
  return answer;
}
