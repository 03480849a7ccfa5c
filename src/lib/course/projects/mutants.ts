import { type Mutant, mutantsOf } from '#lib/course/exercises/mutants.ts';
import type { Files } from '#lib/editor/prepared.ts';
import type { Checker } from '#lib/notebook/exercises/check.ts';
import { readReport } from '#lib/notebook/exercises/read-test-report.ts';
import { MOST_STEPS } from '#lib/notebook/exercises/run-tests.ts';
import { joinProject } from '#lib/notebook/projects/check-project.ts';
import type { Project } from '#lib/notebook/projects/project.ts';
import { CompileError } from '#lib/trace/compile/compile-error.ts';
import { buildProject } from './build.ts';
import type { ProjectFolder } from './folder.ts';

/** There are many mutants and long tests, so this stops at the first failure. */
async function passesAll(project: Project, files: Files, checker: Checker): Promise<boolean> {
  const failed = new AbortController();
  const program = await joinProject(project, files, checker);
  const { stopped, error } = await checker.sandbox.run(
    { program, maxSteps: MOST_STEPS, task: { input: [...project.tests.keys()] } },
    { stop: failed.signal, onEmit: (value) => readReport(value).failure && failed.abort() },
  );
  return !failed.signal.aborted && !stopped && !error;
}

/** Small changes to both good designs. A mutant's `code` is all of its files, as JSON. */
export async function projectTrials(
  folder: ProjectFolder,
  checker: Checker,
): Promise<{ all: Mutant[]; passes(code: string): Promise<boolean> }> {
  const project = await buildProject(folder);
  const all = ['model', 'other'].flatMap((design) => {
    const files = folder.design({ folder: design });
    return Object.entries(files).flatMap(([path, text]) =>
      mutantsOf(text, '').map(({ name, code }) => ({
        name: `${design}/${path}: ${name}`,
        code: JSON.stringify({ ...files, [path]: code }),
      })),
    );
  });
  const passes = (code: string): Promise<boolean> =>
    passesAll(project, JSON.parse(code), checker).catch((error) => {
      if (error instanceof CompileError) return false;
      throw error;
    });
  return { all, passes };
}
