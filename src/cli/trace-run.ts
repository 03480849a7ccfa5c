import { fileURLToPath } from 'node:url';
import { InputError } from '#lib/text/input-error.ts';
import { processSandbox } from '#lib/sandbox/process.ts';
import { SandboxError } from '#lib/sandbox/protocol.ts';
import { watch } from '#lib/sandbox/watch.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { RunRequest } from '#lib/trace/request.ts';
import { UNSUPPORTED } from '#lib/trace/text.ts';
import { IS_TYPED, recordWithAnswers } from './trace-answers.ts';
import { callsJson, callsText, withCallsAt } from './trace-calls.ts';
import { compileFile } from './trace-files.ts';
import { OutputPrinter } from './trace-output.ts';
import { partsAt } from './trace-parts.ts';
import { explainEnd, traceJson, write } from './trace-print.ts';
import { checkLine, checkStep, type Row, rowAt, sitesOnLine, stepsOnLine } from './trace-rows.ts';
import { traceTable } from './trace-table.ts';

export interface TraceOptions {
  readonly line?: number;
  readonly at?: number;
  readonly watch?: readonly string[];
  readonly call?: readonly string[];
  readonly parts?: boolean;
  readonly maxSteps: number;
  readonly encoding?: string;
  readonly arg?: readonly string[];
  readonly json?: boolean;
}

const [PROGRAM_FAILED, BAD_INPUT] = [1, 2];
const MOST_ROWS = 1_000_000;

const sandbox = processSandbox(fileURLToPath(new URL('./runner.js', import.meta.url)));

export async function trace(file: string, options: TraceOptions): Promise<void> {
  const program = compileFile(file, options.encoding);
  if (options.line !== undefined) checkLine(program, options.line);
  try {
    const request = { program, maxSteps: options.maxSteps, epoch: Date.now() };
    await recordAndPrint(options.call ? withCallsAt(request, options) : request, options);
  } catch (error) {
    throw error instanceof SandboxError ? new InputError(error.message) : error;
  }
}

async function recordAndPrint(plain: RunRequest, options: TraceOptions): Promise<void> {
  const printer = printerFor(options);
  const { request, recording } = await recordWithAnswers(
    sandbox,
    plain,
    options.arg ?? [],
    printer,
  );
  const wanted = wantedSteps(recording, options);
  const steps = wanted.slice(0, MOST_ROWS);
  const leftOut = wanted.length - steps.length;
  const rows = await rowsAt(request, recording, steps, options);
  const calls = options.call && callsJson(recording, options);
  const ending = explainEnd(recording);
  const isRefused = recording.error?.name === UNSUPPORTED;
  if (ending) process.exitCode = isRefused ? BAD_INPUT : PROGRAM_FAILED;
  if (options.json) {
    if (isRefused) console.error(ending);
    return write(traceJson(recording, rows, leftOut, calls));
  }

  if (ending && printer && recording.terminal.isLineOpen) console.error();
  if (steps.length > 0) await write(traceTable([...rows]));
  if (calls) {
    await write(callsText(calls));
    new OutputPrinter(process.stdout).print(recording);
  }
  const notes = [explainRows(recording, options, wanted.length), ending];
  for (const note of notes) if (note) console.error(note);
}

/** A table or JSON takes the output's place, but someone who types the answers must see the questions. */
function printerFor({ line, at, json }: TraceOptions): OutputPrinter | null {
  if (line === undefined && at === undefined && !json) return new OutputPrinter(process.stdout);
  return IS_TYPED ? new OutputPrinter(process.stderr, true) : null;
}

function wantedSteps(recording: Recording, { line, at }: TraceOptions): number[] {
  const steps = line === undefined ? [] : stepsOnLine(recording, line);
  if (at === undefined || steps.includes(at)) return steps;
  checkStep(recording, at);
  return [...steps, at].sort((a, b) => a - b);
}

async function rowsAt(
  request: RunRequest,
  recording: Recording,
  steps: readonly number[],
  { watch: expressions = [], json, parts }: TraceOptions,
): Promise<Iterable<Row>> {
  const answers = await watch(sandbox, request, recording, expressions, steps);
  const worked = parts ? await partsAt(sandbox, request, recording, steps) : null;
  return (function* () {
    for (const [row, step] of steps.entries()) {
      const watches = expressions.map((text, column) => [text, answers[column][row].text]);
      const plain = rowAt(recording, step, Object.fromEntries(watches), json ? Infinity : 1);
      yield worked ? { ...plain, parts: worked[row] } : plain;
    }
  })();
}

function explainRows({ program }: Recording, options: TraceOptions, count: number): string | null {
  if (count > MOST_ROWS) {
    const [shown, all] = [MOST_ROWS, count].map((number) => number.toLocaleString('en'));
    return `These are the first ${shown} of ${all} rows.`;
  }
  if (count > 0) return null;
  const { line, watch, parts } = options;
  const idle = watch ? '--watch' : parts && '--parts';
  if (line === undefined) return idle ? `${idle} shows nothing without --line or --at.` : null;
  const isCode = sitesOnLine(program, line).length > 0;
  return isCode ? `Line ${line} never ran.` : `No statement starts on line ${line}.`;
}
