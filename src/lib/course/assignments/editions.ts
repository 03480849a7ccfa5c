// An exercise or a project as the site that is being built may have it.
import { posix } from 'node:path';
import { buildExercise } from '#lib/course/exercises/build.ts';
import type { Folder } from '#lib/course/exercises/folder.ts';
import { buildProject } from '#lib/course/projects/build.ts';
import type { ProjectFolder } from '#lib/course/projects/folder.ts';
import type { Exercise } from '#lib/notebook/exercises/exercise.ts';
import type { Project } from '#lib/notebook/projects/project.ts';
import { withholderOf } from './read.ts';
import { isForTeachers, refuseSecrets } from './secrets.ts';

export async function exerciseForSite(folder: Folder): Promise<Exercise> {
  const [isWithheld, isPublic] = [!!withholderOf(folder.id), !isForTeachers()];
  const exercise = { ...(await buildExercise(folder, { isPublic })), isWithheld };
  const { modules, files, play, subject } = exercise;
  // The versions of a subject are shipped as text, from whichever folder they were read.
  const home = posix.dirname(folder.specPath);
  const lent = subject ? [...folder.used].filter((path) => posix.dirname(path) !== home) : [];
  const shipped = [
    ...modules.map(({ path }) => path),
    ...Object.keys({ ...files, ...play?.files }),
  ];
  refuseSecrets(subject ? folder.specPath : exercise.testsPath, [...shipped, ...lent]);
  return isWithheld && isPublic ? { ...exercise, solution: undefined, reorder: false } : exercise;
}

export async function projectForSite(folder: ProjectFolder): Promise<Project> {
  const [isWithheld, isPublic] = [!!withholderOf(folder.id), !isForTeachers()];
  const project = { ...(await buildProject(folder, { isPublic })), isWithheld };
  refuseSecrets(
    folder.specPath,
    project.modules.map(({ path }) => path),
  );
  if (!isWithheld || !isPublic) return project;
  // What a change cost in the model names its classes.
  const milestones = project.milestones.map((milestone) => ({ ...milestone, cost: undefined }));
  return { ...project, milestones, model: undefined };
}
