import type { Files } from '#lib/editor/prepared.ts';
import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
import { EMPTY_START, type Project } from '#lib/notebook/projects/project.ts';

/** Something that counts. In marking, a project is one more exercise, with many files. */
export type Marked = Exercise | Project;

export const isProject = (marked: Marked): marked is Project => 'milestones' in marked;

/** As an answer's `code` is written: a project's is its files, as JSON. */
export function starterOf(marked: Marked): string {
  return isProject(marked) ? JSON.stringify(EMPTY_START) : marked.starter.text;
}

/** Written likewise. The students' site may have none. */
export function modelOf(marked: Marked): string | undefined {
  return isProject(marked) ? JSON.stringify(marked.model) : marked.solution?.text;
}

export function filesIn(marked: Marked, code: string): Files {
  return isProject(marked) ? JSON.parse(code) : { 'answer.ts': code };
}

/** A blank, or the starter however it is spaced, is no answer. */
export function isUntouched(marked: Marked, code: string): boolean {
  const squeezed = (text: string): string =>
    Object.values(filesIn(marked, text)).join('').replace(/\s+/g, '');
  return ['', squeezed(starterOf(marked))].includes(squeezed(code));
}
