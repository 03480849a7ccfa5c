import type { Setup } from '#lib/debugger/setup.ts';
import type { Files } from '#lib/editor/prepared.ts';
import type { Tested } from '#lib/notebook/exercises/private-tests.ts';
import type { Module } from '#lib/trace/program.ts';
import type { Cost } from './cost.ts';
import type { AdviceSpec } from './spec.ts';

/** The learner's files lie at the top, and all of the project's own in these folders. */
export const FOLDERS = ['given/', 'milestones/', 'checks/'];
export const MAIN = 'main.ts';
export const TESTS = 'milestones/all.ts';
export const REVIEW = 'checks/review.ts';
export const PLAY = 'checks/play/machine.ts';

export const EMPTY_START: Files = {
  [MAIN]: '// Your program starts here. Add file gives you more files.\n',
};

export const isProjects = (path: string): boolean =>
  FOLDERS.some((folder) => path.startsWith(folder));

export const isLearners = (path: string): boolean => !path.startsWith('#') && !isProjects(path);

/** What a page shows of a project before the rest has loaded. */
export interface ProjectHeading {
  /** `chapter/name` */
  readonly id: string;
  readonly title: string;
  /** The title of each milestone. A change of requirements keeps its own a secret, as null. */
  readonly titles: readonly (string | null)[];
}

export interface Milestone {
  readonly name: string;
  readonly title: string;
  /** As HTML, like the hints. */
  readonly task: string;
  readonly hints: readonly string[];
  /** Its tests, as a stretch of the project's. */
  readonly from: number;
  readonly to: number;
  /** What a change of requirements took in the model, if the site has that. */
  readonly cost?: Cost;
}

export interface Rule extends Omit<AdviceSpec, 'shownBy'> {
  readonly title: string;
}

/** A project as the build leaves it. */
export interface Project extends ProjectHeading, Tested {
  readonly revision: string;
  readonly milestones: readonly Milestone[];
  readonly questions: readonly string[];
  readonly rules: readonly Rule[];
  /** All that lies in `FOLDERS`. */
  readonly files: Files;
  /** The harness and the tests, compiled to run unrecorded. */
  readonly modules: readonly Module[];
  /** The model, before any change of requirements. The students' site has none if it is withheld. */
  readonly model?: Files;
  readonly isWithheld?: boolean;
  readonly play?: string;
  /** Fetches `checks/play/setup.ts`. Only the page is given this. */
  readonly loadPlay?: () => Promise<{ setupFor(changes: number): Setup }>;
}

/** How many milestones come before the first change of requirements. */
export function baseCount({ titles }: ProjectHeading): number {
  return titles.filter((title) => title !== null).length;
}

/** The files that the learner may read and import. */
export function givenIn({ files }: Pick<Project, 'files'>): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith('given/')));
}
