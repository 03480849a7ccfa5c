import { requestOf } from '#lib/debugger/exhibit.ts';
import type { Files } from '#lib/editor/prepared.ts';
import type { Survey } from '#lib/editor/survey/facts.ts';
import type { Checker } from '#lib/notebook/exercises/check.ts';
import { blanksFor, withTests } from '#lib/notebook/exercises/join-tests.ts';
import { withPrivacy } from '#lib/notebook/exercises/private-tests.ts';
import { runTests } from '#lib/notebook/exercises/run-tests.ts';
import type { Verdict } from '#lib/notebook/exercises/verdict.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { fileName, type Program, XSTATE } from '#lib/trace/program.ts';
import { type Advice, advise } from './advice/advise.ts';
import { Evidence } from './advice/evidence.ts';
import { baseCount, isLearners, MAIN, type Project, REVIEW, TESTS } from './project.ts';

export interface ProjectChecker extends Checker {
  readonly survey: (files: Files, signal?: AbortSignal) => Promise<Survey>;
}

export interface ProjectVerdict extends Verdict {
  /** How many milestones pass, from the first on. */
  readonly reached: number;
  /** Null until the whole program works, since half a design cannot be judged. */
  readonly advice: readonly Advice[] | null;
}

/** A learner tries a program by calling it at its top level, which may play a whole game. */
const LOAD_STEPS = 1_000_000;
const REVIEW_STEPS = 2 * LOAD_STEPS;

const MAY_IMPORT = /^(given\/|#lib\/trace\/stand-ins\/)/;

function refuseShortcuts({ modules }: Program, own: Files): void {
  const taken = Object.keys(own).find((path) => !isLearners(path));
  if (taken) throw new CompileError(`${taken} lies in a folder of the project’s. Rename it.`);
  for (const { path, imports, awaits } of modules.filter(({ path }) => path in own)) {
    if (awaits) throw new CompileError(`${path} cannot use \`await\` outside a function.`);
    const refused = Object.values(imports).find(
      (other) => !(other in own) && other !== XSTATE && !MAY_IMPORT.test(other),
    );
    if (!refused) continue;
    const rule = 'A project imports only your own files, and those in given/.';
    throw new CompileError(`${path} may not import ${fileName(refused)}. ${rule}`);
  }
}

/** Compiles the learner's files, and joins them to the tests that the build compiled. */
export async function joinProject(
  { modules }: Pick<Project, 'modules'>,
  own: Files,
  { compile, signal }: Checker,
): Promise<Program> {
  if (!(MAIN in own))
    throw new CompileError(`The tests start from ${MAIN}. Give a file that name.`);
  const program = await compile(MAIN, { ...own, ...blanksFor({ modules }) }, signal);
  refuseShortcuts(program, own);
  const linkable = { modules, answerPath: MAIN, testsPath: TESTS, loadSteps: LOAD_STEPS };
  return withTests(program, linkable, (path) => !path.startsWith('#'));
}

async function review(project: Project, own: Files, checker: ProjectChecker): Promise<Advice[]> {
  const { sandbox, compile, survey, signal } = checker;
  const program = await compile(REVIEW, { ...own, ...project.files }, signal);
  const recording = await sandbox.record(requestOf({ program }, {}, REVIEW_STEPS), { signal });
  // A file that nothing imports may be an old attempt.
  const used = program.files.filter(({ path }) => path in own);
  const facts = await survey(
    Object.fromEntries(used.map(({ path, text }) => [path, text])),
    signal,
  );
  return advise(project.rules, new Evidence(facts, recording));
}

function failed({ message, place }: CompileError): ProjectVerdict {
  const problem = { message, place };
  return { passed: false, problem, results: [], mistake: null, reached: 0, advice: null };
}

/** Runs the tests of the first `count` milestones, or else all. It rejects when `checkAnswer` would. */
export async function checkProject(
  project: Project,
  own: Files,
  checker: ProjectChecker,
  count?: number,
): Promise<ProjectVerdict> {
  const milestones = project.milestones.slice(0, count);
  try {
    const program = await joinProject(project, own, checker);
    const titles = project.tests.slice(0, count && milestones.at(-1)!.to);
    const { sandbox, signal } = checker;
    const results = withPrivacy(
      await runTests(program, titles, sandbox, signal, Object.keys(own)),
      project,
    );
    const first = results.findIndex(({ failure }) => failure);
    const reached = milestones.filter(({ to }) => first < 0 || to <= first).length;
    const advice = reached < baseCount(project) ? null : await review(project, own, checker);
    return { passed: first < 0, problem: null, results, mistake: null, reached, advice };
  } catch (error) {
    if (error instanceof CompileError) return failed(error);
    throw error;
  }
}
