import { once } from 'node:events';
import { errorText } from '#lib/trace/failure.ts';
import { explainLimit } from '#lib/trace/limits.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { NO_ERROR, UNSUPPORTED } from '#lib/trace/text.ts';
import { shortPath } from './trace-files.ts';
import type { Row } from './trace-rows.ts';

const CHARACTERS_A_WRITE = 2 ** 16;

/** A long trace is more than one string can hold, so it is written as it is made. */
export async function write(pieces: Iterable<string>): Promise<void> {
  let waiting = '';
  for (const piece of pieces) {
    waiting += piece;
    if (waiting.length < CHARACTERS_A_WRITE) continue;
    if (!process.stdout.write(waiting)) await once(process.stdout, 'drain');
    waiting = '';
  }
  process.stdout.write(waiting);
}

export function* traceJson(
  { steps, output, error, stopped, terminal }: Recording,
  rows: Iterable<Row>,
  rowsLeftOut: number,
  calls?: readonly object[],
): Generator<string> {
  const thrown = error && { name: error.name, message: error.message, line: error.line };
  const summary = {
    steps,
    output,
    error: thrown,
    stopped,
    exitCode: terminal.exitCode || undefined,
    rowsLeftOut: rowsLeftOut || undefined,
    calls,
  };
  yield `${JSON.stringify(summary).slice(0, -1)},"rows":[`;
  let separator = '';
  for (const row of rows) {
    yield separator + JSON.stringify(row);
    separator = ',';
  }
  yield ']}\n';
}

/** Why the run ended early, if it did. */
export function explainEnd(recording: Recording): string | null {
  const { error, stopped, steps, lastStep, program, terminal } = recording;
  const { file, line } = recording.siteAt(lastStep);
  const where = `${shortPath(program.files[file].path)}:${line}`;
  if (stopped === 'input')
    return `${where}: The program asked a question, and standard input has no line left to answer it.`;
  if (stopped) return `${where}: ${explainLimit(stopped, steps)}`;
  if (!error)
    return terminal.exitCode
      ? `${where}: The program exited with status ${terminal.exitCode}.`
      : null;
  if (error.name === UNSUPPORTED) return `${where}: ${error.message}`;
  const what = error.name === NO_ERROR ? error.message : errorText(error);
  if (!/call stack size/.test(error.message)) return `${where}: Uncaught ${what}`;
  const depth = recording.stack.at(lastStep).length.toLocaleString('en');
  return `${where}: Uncaught ${what}, ${depth} calls deep. Is there a recursion that never ends?`;
}
