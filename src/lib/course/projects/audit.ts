import { explain } from '#lib/course/exercises/prove.ts';
import { mistakeAt } from '#lib/course/files.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { checkProject, type ProjectVerdict } from '#lib/notebook/projects/check-project.ts';
import { baseCount, MAIN } from '#lib/notebook/projects/project.ts';
import { buildProject, projectChecker, stagesOf } from './build.ts';
import type { ProjectFolder } from './folder.ts';

function failureOf({ problem, results }: ProjectVerdict): string | undefined {
  const failed = results.find(({ failure }) => failure);
  if (!problem) return failed && `fails ${explain(failed)}`;
  return `cannot run. ${problem.place ? `${problem.place.file}: ` : ''}${problem.message}`;
}

function flawOf({ advice }: ProjectVerdict): string | undefined {
  return advice?.[0] && `draws the advice "${advice[0].title}". ${advice[0].seen}`;
}

/**
 * Proves that both good designs pass and draw no advice, that each change asks for something new,
 * and that each poor design works and draws its advice. Throws a `Mistake` at the first fault.
 */
export async function auditProject(folder: ProjectFolder): Promise<void> {
  const [project, checker] = [await buildProject(folder), await projectChecker()];
  const base = baseCount(project);
  const check = (files: Files, count?: number): Promise<ProjectVerdict> =>
    checkProject(project, files, checker, count);

  for (const design of ['model', 'other']) {
    const verdict = await check(folder.design({ folder: design }));
    const fault = failureOf(verdict) ?? flawOf(verdict);
    if (fault) throw mistakeAt(folder.path(`${design}/${MAIN}`), '', `This design ${fault}`);
  }
  for (const [at, files] of stagesOf(folder).slice(0, -1).entries()) {
    const { name } = project.milestones[base + at];
    const verdict = await check(files, base + at + 1);
    const early = verdict.reached < base + at ? failureOf(verdict) : flawOf(verdict);
    const fault = verdict.passed ? 'still passes its tests.' : early;
    if (fault) throw folder.error(name, `With "${name}" taken out, the model ${fault}`);
  }
  for (const [title, { shownBy }] of Object.entries(folder.spec.advice)) {
    if (shownBy.length === 0) throw folder.error(title, 'Give a design that shows this advice.');
    for (const design of shownBy) {
      const verdict = await check(folder.design(design), base);
      const isDrawn = verdict.advice?.some((advice) => advice.title === title);
      const fault = failureOf(verdict) ?? (isDrawn ? undefined : 'does not draw it.');
      if (fault) throw folder.error(title, `A design that should show "${title}" ${fault}`);
    }
  }
}
