import type { Files } from '#lib/editor/prepared.ts';
import { Job } from '#lib/ui/job.svelte.ts';
import { checkProject, type ProjectVerdict } from './check-project.ts';
import type { ProjectDraft } from './draft.ts';
import { pageChecker } from './on-page.ts';
import type { Project } from './project.ts';

interface Checked {
  readonly files: Files;
  /** The milestone that was on show. */
  readonly at: number;
  readonly verdict: ProjectVerdict;
}

/** The latest check of a learner's files. */
export class Checks {
  last: Checked | null = $state.raw(null);
  trouble = $state('');
  readonly #job = new Job();

  constructor(
    private readonly project: Project,
    private readonly draft: ProjectDraft,
  ) {}

  get isRunning(): boolean {
    return this.#job.isRunning;
  }

  /** The files are still those that were checked. */
  get isFresh(): boolean {
    return JSON.stringify(this.last?.files) === JSON.stringify(this.draft.files);
  }

  /** Tests as far as the milestone on show, and again any later one that has passed before. */
  async check(): Promise<void> {
    const { project, draft } = this;
    const { files, opened, notes } = draft;
    const at = Math.min(notes.at, opened - 1);
    const count = Math.min(Math.max(at + 1, notes.reached), opened);
    this.trouble = '';
    const verdict = await this.#job.run(
      (signal) => checkProject(project, files, { ...pageChecker, signal }, count),
      ({ message }) => (this.trouble = `${message} Your code is saved.`),
    );
    if (!verdict) return;
    this.last = { files, at, verdict };
    // A slip of the keyboard says nothing of how far the program had come.
    if (!verdict.problem) draft.noteCheck(verdict.reached, files);
  }

  cancel(): void {
    this.#job.cancel();
  }
}
