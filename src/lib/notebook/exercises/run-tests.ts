import { OUTPUT_DIVIDER, type Report } from '#lib/notebook/harness/test-report.ts';
import type { Outcome, Sandbox } from '#lib/sandbox/sandbox.ts';
import type { Limit } from '#lib/trace/limits.ts';
import type { Program } from '#lib/trace/program.ts';
import { readReport } from './read-test-report.ts';
import type { TestResult } from './verdict.ts';

/** The harness limits each case. This limits them all together. */
export const MOST_STEPS = 100_000_000;

/** Steps may be slow ones, so a run is given up in the end. A faster machine might have finished. */
const PATIENCE_MILLISECONDS = 90_000;
const GIVEN_UP =
  'The tests were still running after 90 seconds, so there is no verdict. Does a loop call a slow built-in?';

const TOO_SLOW = 'Your code took too long, so it was stopped. Is a loop or a built-in stuck?';
const STOPS: Record<Limit, string> = {
  steps: TOO_SLOW,
  time: TOO_SLOW,
  delays: TOO_SLOW,
  stop: GIVEN_UP,
  memory: 'Your code ran out of memory. Does something grow forever?',
  input: 'Your code asked a question, and the tests have no answer to give.',
  output: 'Your code printed more than 1 MB, so it was stopped.',
};

function stoppedReport({ stopped, error }: Outcome): Report {
  const message = stopped ? STOPS[stopped] : `The test could not finish: ${error?.message}`;
  const failure = { kind: 'stopped', message, deal: null, table: [] } as const;
  return { failure, site: -1, behaviour: 'stopped' };
}

function outputsOf({ output }: Outcome): string[][] {
  const outputs: string[][] = [];
  for (const line of output) {
    if (line.endsWith(OUTPUT_DIVIDER)) {
      // The test before may have left its last line open.
      const rest = line.slice(0, -OUTPUT_DIVIDER.length);
      if (rest.trim()) outputs.at(-1)?.push(rest);
      outputs.push([]);
    } else outputs.at(-1)?.push(line);
  }
  return outputs;
}

function placeOf(
  { sites, files }: Program,
  { failure, site, line }: Report,
  own?: readonly string[],
): Pick<TestResult, 'line' | 'file'> {
  if (line !== undefined) return { line: failure && line };
  const last = sites[site];
  if (!failure || failure.kind === 'wrong' || !last) return { line: null };
  if (!own) return { line: last.file === 0 ? last.line : null };
  const file = files[last.file].path;
  return own.includes(file) ? { line: last.line, file } : { line: null };
}

/**
 * Runs every test. One that brings its worker down fails, and the rest go on in a new worker.
 * `own` names the learner's files, if they are not just the program's first.
 */
export async function runTests(
  program: Program,
  titles: readonly string[],
  sandbox: Sandbox,
  signal?: AbortSignal,
  own?: readonly string[],
): Promise<TestResult[]> {
  const results: TestResult[] = [];
  while (results.length < titles.length) {
    const input = [...titles.keys()].slice(results.length);
    const reports: Report[] = [];
    const outcome = await sandbox.run(
      { program, maxSteps: MOST_STEPS, task: { input } },
      {
        signal,
        stop: AbortSignal.timeout(PATIENCE_MILLISECONDS),
        onEmit: (value) => reports.push(readReport(value)),
      },
    );
    if (outcome.stopped === 'stop') throw new Error(STOPS.stop);
    const outputs = outputsOf(outcome);
    [...reports, stoppedReport(outcome)].slice(0, input.length).forEach((report, index) => {
      const { failure, behaviour, steps } = report;
      const [title, output] = [titles[input[index]], outputs[index] ?? []];
      results.push({ title, failure, ...placeOf(program, report, own), output, behaviour, steps });
    });
  }
  return results;
}
