import { type Exhibit, requestOf, type Values } from '#lib/debugger/exhibit.ts';
import { views } from '#lib/debugger/plugged.ts';
import type { Files, Prepared } from '#lib/editor/prepared.ts';
import type { Failure } from '#lib/notebook/harness/test-report.ts';
import type { Sandbox } from '#lib/sandbox/sandbox.ts';
import { fileName } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { beside, type Exercise } from './exercise.ts';

export interface Preparer {
  readonly sandbox: Sandbox;
  readonly prepare: (entry: string, files: Files, signal?: AbortSignal) => Promise<Prepared>;
  readonly signal?: AbortSignal;
}

/** The props that open a run in the debugger. */
export interface OpenedRun {
  readonly exhibit: Exhibit;
  readonly values?: Values;
  readonly step: number;
}

/** Enough to get past the tests' own preparations. */
const SEARCHED_STEPS = 100_000;

function entryText(exercise: Exercise, test: number, deal: string | null): string {
  return `import { replay } from '#lib/notebook/harness/replay.ts';
import './${fileName(exercise.testsPath)}';

// ${exercise.tests[test]}
const table: Record<string, object> = {};
replay(${test}, ${JSON.stringify(deal)}, (name, shown) => {
  table[name] = shown;
});
`;
}

/** The first step of the answer that the test brings about, or else the end of the run. */
export function firstOwnStep(recording: Recording, answerPath: string): number {
  const answer = recording.program.files.findIndex(({ path }) => path === answerPath);
  const loaded = recording.findStep(0, 1, ({ file }) => file === 0);
  const own = loaded === null ? null : recording.findStep(loaded, 1, ({ file }) => file === answer);
  return own ?? recording.lastStep;
}

/** The very case that failed, as a program for the debugger. `test` counts from 0. */
export async function openFailure(
  exercise: Exercise,
  code: string,
  test: number,
  { deal, table }: Failure,
  { sandbox, prepare, signal }: Preparer,
): Promise<OpenedRun> {
  const entry = beside(exercise.answerPath, 'failed-test.ts');
  const own = { [exercise.answerPath]: code, [entry]: entryText(exercise, test, deal) };
  const iterate = table.map(({ className }) => className).filter(Boolean);
  const exhibit: Exhibit = {
    ...(await prepare(entry, { ...exercise.files, ...own }, signal)),
    setup:
      table.length > 0 ? { table: views.table?.ofRows(table.map(({ name }) => name)) } : undefined,
    request: iterate.length > 0 ? { iterate } : undefined,
  };
  const recording = await sandbox.record(requestOf(exhibit, {}, SEARCHED_STEPS), { signal });
  return { exhibit, step: firstOwnStep(recording, exercise.answerPath) };
}
