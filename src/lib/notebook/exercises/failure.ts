import { type Exhibit, requestOf, type Values } from '#lib/debugger/exhibit.ts';
import { views } from '#lib/debugger/plugged.ts';
import type { Files, Prepared } from '#lib/editor/prepared.ts';
import type { Failure } from '#lib/notebook/harness/test-report.ts';
import type { Sandbox } from '#lib/sandbox/sandbox.ts';
import { fileName } from '#lib/trace/program.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { checkAnswer } from './check.ts';
import { beside, type Exercise } from './exercise.ts';
import type { Compile } from './join-tests.ts';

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

const REPLAY = '#lib/notebook/harness/replay.ts';
/** Imports run first, so a test that failed with other random numbers gets them from a file. */
const LUCK = 'other-luck.ts';

function entryText(exercise: Exercise, test: number, { deal, luck, on, table }: Failure): string {
  const paths = [...(luck ? [LUCK] : []), fileName(exercise.testsPath)];
  const call = `replay(${on?.test ?? test}, ${JSON.stringify(deal)}`;
  const withTable = `const table: Record<string, object> = {};
${call}, (name, shown) => {
  table[name] = shown;
});`;
  return `import { replay } from '${REPLAY}';
${paths.map((path) => `import './${path}';\n`).join('')}
// ${on ? 'One of your tests, by itself' : exercise.tests[test]}
${table.length > 0 ? withTable : `${call});`}
`;
}

/** The first step of the answer that the test brings about, or else the end of the run. */
export function firstOwnStep(recording: Recording, answerPath: string): number {
  const answer = recording.program.files.findIndex(({ path }) => path === answerPath);
  const loaded = recording.findStep(0, 1, ({ file }) => file === 0);
  const own = loaded === null ? null : recording.findStep(loaded, 1, ({ file }) => file === answer);
  return own ?? recording.lastStep;
}

/** What a learner's own test failed with: a version of the code under test, and random numbers. */
function circumstancesOf({ subject }: Exercise, { on, luck }: Failure): Files {
  if (!subject || !on) return {};
  const luckText = `import { replayLuck } from '${REPLAY}';\n\nreplayLuck(${luck ?? 0});\n`;
  return { [subject.path]: on.version, [beside(subject.path, LUCK)]: luckText };
}

async function catchOf(
  exercise: Exercise,
  code: string,
  test: number,
  { sandbox, prepare, signal }: Preparer,
): Promise<Failure> {
  const compile: Compile = async (...request) => (await prepare(...request)).program;
  const { results } = await checkAnswer(exercise, code, { sandbox, compile, signal });
  return results[test].caught!;
}

/**
 * The very case that failed, as a program for the debugger. `test` is its place in the verdict,
 * from 0. With no failure, that line is a caught mistake, and the case that catches it is found.
 */
export async function openFailure(
  exercise: Exercise,
  code: string,
  test: number,
  known: Failure | null,
  { sandbox, prepare, signal }: Preparer,
): Promise<OpenedRun> {
  const failure = known ?? (await catchOf(exercise, code, test, { sandbox, prepare, signal }));
  const { table } = failure;
  const entry = beside(exercise.answerPath, 'failed-test.ts');
  const own = {
    ...circumstancesOf(exercise, failure),
    [exercise.answerPath]: code,
    [entry]: entryText(exercise, test, failure),
  };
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
