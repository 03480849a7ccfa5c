import { writtenFor } from '#lib/progress/hand-in.ts';
import { Draft } from '#lib/debugger/editing/draft.ts';
import { DRAFT_VERSION, type Edits } from '#lib/debugger/editing/drafts.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { hash } from '#lib/notebook/harness/hash.ts';
import type { Replacement } from '#lib/progress/draft.ts';
import type { JsonObject } from '#lib/progress/entry.ts';
import { baseCount, EMPTY_START, type Project } from './project.ts';
import { type Notes, readNotes } from './saved.ts';

const hashOf = (files: Files): string => hash(JSON.stringify(files));

/** A learner's work on one project. A reset empties the files, and leaves the writing. */
export class ProjectDraft extends Draft {
  constructor(private readonly project: Project) {
    super(project.id, EMPTY_START, 'everything', 'project');
  }

  get notes(): Notes {
    return readNotes(this.value);
  }

  /** How many milestones the learner may see: all but the changes that they have not opened. */
  get opened(): number {
    const { milestones } = this.project;
    return Math.min(baseCount(this.project) + this.notes.before.length, milestones.length);
  }

  /** Whether the last check was of these very files, by today's tests. */
  get isChecked(): boolean {
    return this.#speaksOf(this.notes, this.files);
  }

  get unanswered(): number {
    return this.#unanswered(this.notes);
  }

  answerTo(question: string, notes = this.notes): string {
    return writtenFor(question, notes);
  }

  answer(question: string, answer: string): void {
    const { questions } = this.project;
    const others = this.notes.writing.filter((entry) => entry.question !== question);
    const writing = [...others, { question, answer }].sort(
      (a, b) => questions.indexOf(a.question) - questions.indexOf(b.question),
    );
    this.save({ writing });
  }

  /** `files` are what was checked: the learner may have typed on since. */
  noteCheck(reached: number, files: Files): void {
    this.save({ reached, checked: hashOf(files), revision: this.project.revision });
  }

  openChange(): void {
    this.save({ at: this.opened, before: [...this.notes.before, this.files] });
  }

  save(change: Partial<Notes>): void {
    this.note(this.#valueOf(this.own, { ...this.notes, ...change }));
  }

  protected override valueWith(own: Edits | undefined, last?: Replacement): JsonObject {
    return { ...this.#valueOf(own, this.notes), last };
  }

  #valueOf(own: Edits | undefined, notes: Notes): JsonObject {
    const { milestones, revision } = this.project;
    const passes = notes.reached === milestones.length && this.#speaksOf(notes, own?.files ?? {});
    return {
      ...{ version: DRAFT_VERSION, files: {}, bases: {}, ...own, ...notes },
      revision: notes.revision || revision,
      done: (passes && this.#unanswered(notes) === 0) || undefined,
    };
  }

  #speaksOf({ checked, revision }: Notes, files: Files): boolean {
    return checked === hashOf(files) && revision === this.project.revision;
  }

  #unanswered(notes: Notes): number {
    return this.project.questions.filter((one) => !this.answerTo(one, notes).trim()).length;
  }
}
