import type { Draft } from './draft.svelte.ts';
import type { Puzzle } from './puzzle.ts';

/**
 * The reorder-the-lines version of a draft. The lines are the answer from the first move, unless
 * the learner has written one. That gives way only to lines that pass, and not if it has passed too.
 */
export class Lines {
  constructor(
    private readonly draft: Draft,
    private readonly puzzle: Puzzle,
  ) {}

  get isOn(): boolean {
    return this.draft.saved.reorders === true;
  }

  set isOn(isOn: boolean) {
    const { draft } = this;
    // A jumble is no start for writing, and its order is saved anyway.
    if (!isOn && this.areAnswer && !draft.saved.done) draft.save({ code: draft.textOf(undefined) });
    if (isOn && draft.saved.order && !draft.isEdited) draft.save({ code: this.code });
    draft.save({ reorders: isOn || undefined });
  }

  get order(): readonly number[] {
    return this.puzzle.orderFrom(this.draft.saved.order);
  }

  get code(): string {
    return this.puzzle.code(this.order);
  }

  get areAnswer(): boolean {
    return this.draft.saved.code === this.code;
  }

  move(order: readonly number[]): void {
    const follows = this.areAnswer || !this.draft.isEdited;
    this.draft.save({ order, code: follows ? this.puzzle.code(order) : undefined });
  }

  reset(): void {
    if (this.areAnswer) this.draft.reset();
    this.draft.save({ order: undefined });
  }

  noteCheck(passed: boolean, code: string): void {
    const { draft } = this;
    const isTicked = draft.saved.done && !draft.isOutdated;
    if (passed && !isTicked && code === this.code) draft.replace(code);
    if (this.areAnswer) draft.noteCheck(passed, code);
  }

  /** Takes the lines to the editor. */
  adopt(): void {
    this.draft.replace(this.code);
    this.draft.save({ reorders: undefined });
  }
}
