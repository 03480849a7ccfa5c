import type { Verdict } from '#lib/notebook/exercises/verdict.ts';
import type { ProjectVerdict } from './check-project.ts';
import { baseCount, type Project } from './project.ts';

/** `Milestone 2`, `Change 1` */
export function labelOf(project: Project, index: number): string {
  const base = baseCount(project);
  return index < base ? `Milestone ${index + 1}` : `Change ${index - base + 1}`;
}

/** One milestone's part of a verdict. A program has several files, so a problem names its own. */
export function verdictOn({ milestones }: Project, whole: ProjectVerdict, index: number): Verdict {
  const { from, to } = milestones[index];
  const results = whole.results.slice(from, to);
  const { message = '', place } = whole.problem ?? {};
  const where = place ? `${place.file}, line ${place.line}: ` : '';
  const problem = whole.problem && { message: where + message, place: null };
  const passed = !problem && results.every(({ failure }) => !failure);
  return { passed, problem, results, mistake: null };
}
