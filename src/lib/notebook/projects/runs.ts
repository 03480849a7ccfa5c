// The runs of a learner's program that the project's own code brings about.
import { type Exhibit, requestOf, type Values } from '#lib/debugger/exhibit.ts';
import type { Setup } from '#lib/debugger/setup.ts';
import type { StartingStep } from '#lib/debugger/state/run.ts';
import { prepareProgram } from '#lib/editor/client.ts';
import type { Files } from '#lib/editor/prepared.ts';
import type { OpenedRun } from '#lib/notebook/exercises/failure.ts';
import type { Failure } from '#lib/notebook/harness/test-report.ts';
import type { OwnProgram } from '#lib/notebook/questions/dealers.ts';
import { freshSeed } from '#lib/random/seed.ts';
import { sandbox } from '#lib/sandbox/page.ts';
import type { Advice } from './advice/advise.ts';
import { failingCall } from './failing-call.ts';
import { PLAY, type Project, REVIEW, TESTS } from './project.ts';

export interface ProjectRun {
  readonly label: string;
  /** What to look for. */
  readonly note?: string;
  readonly entry: string;
  /** Any that were written for this run alone. */
  readonly files?: Files;
  readonly setup: Setup;
  readonly values?: Values;
  readonly opening: StartingStep;
}

const FAILED_TEST = 'milestones/failed-test.ts';

/** Stepping passes through the project's own machinery, and stops in the learner's code. */
function focusOf({ files }: Project): string[] {
  const passed = Object.keys(files).filter((path) => /^(checks|given)\//.test(path));
  return passed.map((path) => `~${path}`);
}

/** The very case that failed. `test` counts from 0. */
export function failedTest(project: Project, test: number, { deal, message }: Failure): ProjectRun {
  const text = `import { replay } from '#lib/notebook/harness/replay.ts';
import '../${TESTS}';

// ${project.tests[test]}
replay(${test}, ${JSON.stringify(deal)}, () => {});
`;
  return {
    label: `Failed test: ${project.tests[test]}`,
    entry: FAILED_TEST,
    files: { [FAILED_TEST]: text },
    setup: {},
    opening: (recording) => failingCall(recording, message),
  };
}

export function reviewAt(project: Project, { title, seen, step }: Advice): ProjectRun {
  return {
    label: title,
    note: seen,
    entry: REVIEW,
    setup: { focus: focusOf(project) },
    opening: step,
  };
}

/** `changes` is how many changes of requirements the program has met. */
export async function game(project: Project, changes: number): Promise<ProjectRun> {
  const own = (await project.loadPlay!()).setupFor(changes);
  return {
    label: `${own.title ?? 'The game'}, on your code`,
    entry: PLAY,
    setup: { ...own, focus: focusOf(project) },
    values: { seed: String(freshSeed()) },
    opening: own.play ? 'end' : undefined,
  };
}

export async function exhibitOf(
  project: Project,
  own: Files,
  { entry, files, setup }: Pick<ProjectRun, 'entry' | 'files' | 'setup'>,
  signal?: AbortSignal,
): Promise<Exhibit> {
  return {
    ...(await prepareProgram(entry, { ...own, ...project.files, ...files }, signal)),
    setup,
  };
}

/** The review uses the whole program, so questions are drawn from it. */
export function reviewOf(project: Project, own: Files): OwnProgram {
  return async (_, signal) => ({
    exhibit: await exhibitOf(project, own, { entry: REVIEW, setup: {} }, signal),
  });
}

/** A run for a debugger of its own, which needs to be told its step. */
export async function openRun(
  project: Project,
  own: Files,
  run: ProjectRun,
  signal: AbortSignal,
): Promise<OpenedRun & { label: string }> {
  const { label, opening } = run;
  const exhibit = await exhibitOf(project, own, run, signal);
  if (typeof opening !== 'function') return { label, exhibit, step: Number(opening) || 0 };
  const step = opening(await sandbox.record(requestOf(exhibit, {}), { signal }));
  return { label, exhibit, step };
}
