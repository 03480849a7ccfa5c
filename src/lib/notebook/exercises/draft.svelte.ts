import { hash } from '#lib/notebook/harness/hash.ts';
import { Draft as AnyDraft, type Held, type Replacement } from '#lib/progress/draft.ts';
import type { Json } from '#lib/progress/entry.ts';
import type { Exercise } from './exercise.ts';
import { readAids, readSaved, type SavedAnswer } from './saved.ts';

type Answer = Pick<SavedAnswer, 'code' | 'revision' | 'passed'>;

const hasPassed = (own?: Answer): boolean => own !== undefined && own.passed === hash(own.code);

/** A learner's work on one exercise. The starter is no answer, so it is never saved as one. */
export class Draft extends AnyDraft<Answer> {
  constructor(private readonly exercise: Pick<Exercise, 'id' | 'revision' | 'starter'>) {
    super('exercise', exercise.id);
  }

  get saved(): SavedAnswer {
    const { code, revision } = this.#answer;
    const done = hasPassed(this.own) || undefined;
    return { code, revision, done, ...readAids(this.value), replaced: this.earlier[0]?.own.code };
  }

  /** The code was written for an earlier version of the exercise. */
  get isOutdated(): boolean {
    return this.#answer.revision !== this.exercise.revision;
  }

  save({ code, ...aids }: Partial<SavedAnswer>): void {
    if (code !== undefined) this.write(this.#with({ code }));
    if (Object.keys(aids).length > 0) this.note(aids);
  }

  /** `code` is what was checked: the learner may have typed on since. */
  noteCheck(passed: boolean, code: string = this.#answer.code): void {
    const before = this.#answer.passed;
    const stands = before !== hash(code) && !this.isOutdated;
    const change = { passed: passed ? hash(code) : stands ? before : undefined };
    if (this.isEdited) this.write(this.#with({ revision: this.exercise.revision, ...change }));
  }

  /** Puts other code in the editor, and keeps what was there. */
  replace(code: string): void {
    if (code === this.#answer.code) return;
    this.replaceOwn(this.ownIn({ code, revision: this.exercise.revision }), 'replace');
  }

  textOf(own: Answer | undefined): string {
    return own?.code ?? this.exercise.starter.text;
  }

  protected ownIn(value: Json | undefined): Answer | undefined {
    const saved = readSaved(value);
    if (!saved || saved.code === this.exercise.starter.text) return undefined;
    const { code, revision, done, passed = done && hash(code) } = saved;
    return { code, revision, passed };
  }

  protected valueWith(own: Answer | undefined, last?: Replacement): Json {
    return { ...own, done: hasPassed(own) || undefined, ...readAids(this.value), last };
  }

  protected override heldIn(value: Json | undefined): Held | undefined {
    const { replaced: code, revision } = readSaved(value) ?? {};
    return code === undefined ? undefined : { action: 'reset', value: { code, revision } };
  }

  get #answer(): Answer {
    return this.own ?? { code: this.exercise.starter.text, revision: this.exercise.revision };
  }

  #with(change: Partial<Answer>): Answer | undefined {
    return this.ownIn({ ...this.#answer, ...change });
  }
}
