import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { checkoutChecker, overDisk, plainModules } from '#lib/course/exercises/compile.ts';
import { mistakeAt } from '#lib/course/files.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { survey } from '#lib/editor/survey/survey.ts';
import { RUNNER } from '#lib/notebook/exercises/join-tests.ts';
import { PRIVATE_TESTS } from '#lib/notebook/exercises/private-tests.ts';
import { MOST_STEPS } from '#lib/notebook/exercises/run-tests.ts';
import { joinProject, type ProjectChecker } from '#lib/notebook/projects/check-project.ts';
import { costOf } from '#lib/notebook/projects/cost.ts';
import {
  givenIn,
  isLearners,
  type Milestone,
  PLAY,
  type Project,
  REVIEW,
  TESTS,
} from '#lib/notebook/projects/project.ts';
import { Mistake } from '#lib/text/mistake.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import type { Module } from '#lib/trace/program.ts';
import type { ProjectFolder } from './folder.ts';
import { headingOf, type Page, pagesOf } from './pages.ts';
import { wordsOf } from './words.ts';

const REVISION_LENGTH = 12;
const MOVED_PRIVATE_TESTS = `milestones/${PRIVATE_TESTS}`;

/** What `checkProject` needs in the build and in tests. */
export async function projectChecker(): Promise<ProjectChecker> {
  return { ...(await checkoutChecker()), survey: async (files) => survey(files) };
}

/** The model before each change of requirements, and then as it is written. */
export function stagesOf(folder: ProjectFolder): Files[] {
  const changes = pagesOf(folder).filter(({ isChange }) => isChange);
  return changes.reduceRight(
    (stages, { name }) => [folder.edit(stages[0], folder.spec.changes![name]), ...stages],
    [folder.design({})],
  );
}

function withTestsOf(files: Files, pages: readonly Page[]): Files {
  const imports = pages.map(({ tests }) => `import './${posix.basename(tests)}';\n`);
  // The console must be tapped before the learner's code can take hold of it.
  return { ...files, [TESTS]: ["import 'faceup/project';\n", ...imports].join('') };
}

function modulesOf(files: Files, model: Files): Module[] {
  const entries = [RUNNER, TESTS, ...Object.keys(givenIn({ files }))];
  const modules = plainModules(entries, overDisk({ ...model, ...files }));
  return modules.filter(({ path }) => !isLearners(path));
}

/** The titles of the tests in these files. A fault is told of `last`. */
async function titlesOf(folder: ProjectFolder, files: Files, last: string): Promise<string[]> {
  const [model, checker] = [folder.design({}), await projectChecker()];
  const modules = modulesOf(files, model);
  const program = await joinProject({ modules }, model, checker);
  const request = { program, maxSteps: MOST_STEPS, task: { input: null } };
  const { returned, error } = await checker.sandbox.run(request);
  if (!error) return returned as string[];
  throw mistakeAt(folder.path(last), '', `Loading this threw: ${error.message}`);
}

async function assemble(folder: ProjectFolder): Promise<Project> {
  const { questions, advice, play, revision } = folder.spec;
  const [pages, stages] = [pagesOf(folder), stagesOf(folder)];
  for (const needed of [REVIEW, ...pages.map(({ tests }) => tests)]) folder.read(needed);
  if (play) folder.read(PLAY);
  const files = withTestsOf(folder.files, pages);
  const surveys = stages.map(survey);
  const costs = surveys.slice(1).map((after, at) => costOf(surveys[at], after));
  const milestones: Milestone[] = [];
  let tests: string[] = [];
  for (const [at, page] of pages.entries()) {
    const from = tests.length;
    tests = await titlesOf(folder, withTestsOf(folder.files, pages.slice(0, at + 1)), page.tests);
    if (tests.length === from) throw mistakeAt(folder.path(page.tests), '', 'Write a test here.');
    const [words, cost] = [await wordsOf(folder, page), page.isChange ? costs.shift() : undefined];
    milestones.push({ name: page.name, title: page.title, ...words, from, to: tests.length, cost });
  }
  const digest = createHash('sha256').update(JSON.stringify(files)).digest('hex');
  return {
    ...headingOf(folder),
    ...{ milestones, tests, questions, files, play },
    revision: revision ?? digest.slice(0, REVISION_LENGTH),
    rules: Object.entries(advice).map(([title, { sign, why }]) => ({ title, sign, why })),
    modules: modulesOf(files, stages.at(-1)!),
    model: stages[0],
  };
}

async function withPrivateTests(folder: ProjectFolder, open: Project): Promise<Project> {
  const files = {
    ...open.files,
    [TESTS]: `${open.files[TESTS]}import './${PRIVATE_TESTS}';\n`,
    [MOVED_PRIVATE_TESTS]: folder.privateTests,
  };
  const tests = await titlesOf(folder, files, PRIVATE_TESTS);
  if (tests.length > open.tests.length) {
    return { ...open, files, tests, modules: modulesOf(files, folder.design({})) };
  }
  throw new Mistake(folder.path(PRIVATE_TESTS), 1, 'Write a test here, or remove the file.');
}

/** A project, ready for the page. `auditProject` proves it. */
export async function buildProject(
  folder: ProjectFolder,
  { isPublic = false } = {},
): Promise<Project> {
  try {
    const project = await assemble(folder);
    if (!folder.hasPrivateTests) return project;
    const open = { ...project, privateFrom: project.tests.length };
    return isPublic ? open : await withPrivateTests(folder, open);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const { file = 'main.ts', line = 1 } = error.place ?? {};
    const written = isLearners(file)
      ? `model/${file}`
      : file.replace(MOVED_PRIVATE_TESTS, PRIVATE_TESTS);
    throw new Mistake(folder.path(written), line, error.message);
  }
}
