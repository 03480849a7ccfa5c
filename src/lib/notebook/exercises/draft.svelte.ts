import { progress } from '#lib/progress/store.svelte.ts';
import type { Exercise } from './exercise.ts';
import { readSaved, type SavedAnswer } from './saved.ts';

/** A learner's work on one exercise. Every change is saved at once. */
export class Draft {
  constructor(private readonly exercise: Pick<Exercise, 'id' | 'revision' | 'starter'>) {}

  get saved(): SavedAnswer {
    const { id, starter, revision } = this.exercise;
    return readSaved(progress.get('exercise', id)) ?? { code: starter.text, revision };
  }

  /** The code was written for an earlier version of the exercise. */
  get isOutdated(): boolean {
    return this.saved.revision !== this.exercise.revision;
  }

  save(change: Partial<SavedAnswer>): void {
    progress.set('exercise', this.exercise.id, { ...this.saved, ...change });
  }

  /** A pass counts for good, unless it was earned on an earlier version. */
  noteCheck(passed: boolean): void {
    const isDone = passed || (this.saved.done && !this.isOutdated);
    this.save({ revision: this.exercise.revision, done: isDone || undefined });
  }

  /** Puts other code in the editor, and keeps what was there. */
  replace(code: string): void {
    const old = this.saved.code;
    if (code === old) return;
    this.save(old === this.exercise.starter.text ? { code } : { code, replaced: old });
  }

  /** Brings back the replaced code. Anything typed since takes its place, so nothing is lost. */
  undo(): void {
    const { code, replaced = code } = this.saved;
    const isUntouched = code === this.exercise.starter.text;
    this.save({ code: replaced, replaced: isUntouched ? undefined : code });
  }
}
