import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
import type { Project } from '#lib/notebook/projects/project.ts';

/** Something that counts. In marking, a project is one more exercise, with many files. */
export type Marked = Exercise | Project;

export const isProject = (marked: Marked): marked is Project => 'milestones' in marked;
