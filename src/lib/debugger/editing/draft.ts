import type { Files } from '#lib/editor/prepared.ts';
import { Draft as AnyDraft, type Held, type Replacement } from '#lib/progress/draft.ts';
import type { Json, WorkKind } from '#lib/progress/entry.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import { DRAFT_VERSION, type Edits, soundDraft } from './drafts.ts';
import { changedFiles, fingerprint } from './files.ts';

/** A lesson's program keeps only its edited files. In the playground, files also come and go. */
export type Keeps = 'changes' | 'everything';

export function applied(original: Files, edits: Files, keeps: Keeps): Files {
  const isWhole = keeps === 'everything' && Object.keys(edits).length > 0;
  return isWhole ? edits : { ...original, ...edits };
}

/** A learner's version of a program. */
export class Draft extends AnyDraft<Edits> {
  constructor(
    id: string,
    readonly original: Files,
    private readonly keeps: Keeps,
    kind: WorkKind = 'edit',
  ) {
    super(kind, id);
  }

  get files(): Files {
    return this.#filesOf(this.own);
  }

  get editedPaths(): string[] {
    return Object.keys(changedFiles(this.original, this.files));
  }

  /** The edited files whose originals have changed since. */
  get outdatedPaths(): string[] {
    const bases = this.own?.bases ?? {};
    return this.editedPaths.filter((path) => path in bases && bases[path] !== this.#base(path));
  }

  /** Something is saved, but it is damaged or from a newer version. */
  get isUnreadable(): boolean {
    return this.value !== undefined && !soundDraft(this.value);
  }

  edit(files: Files): void {
    this.write(this.#editsFor(files));
  }

  /** An edit that keeps what was there. */
  replace(files: Files, action: string): void {
    this.replaceOwn(this.#editsFor(files), action);
  }

  textOf(own: Edits | undefined): string {
    const files = this.keeps === 'changes' ? (own?.files ?? {}) : this.#filesOf(own);
    return Object.entries(files)
      .map(([path, text]) => `// ${path}\n${text}`)
      .join('\n');
  }

  protected ownIn(value: Json | undefined): Edits | undefined {
    const saved = soundDraft(value);
    if (!saved || this.#isOriginal(this.#filesOf(saved))) return undefined;
    return { files: saved.files, bases: saved.bases };
  }

  protected valueWith(own: Edits | undefined, last?: Replacement): Json | undefined {
    return (own || last) && { version: DRAFT_VERSION, files: {}, bases: {}, ...own, last };
  }

  protected override heldIn(value: Json | undefined): Held | undefined {
    const undo = soundDraft(value)?.undo;
    if (!undo) return undefined;
    const { action, files, bases } = undo;
    return { action, value: { version: DRAFT_VERSION, files, bases } };
  }

  protected override write(own: Edits | undefined, last?: Replacement): void {
    if (this.isUnreadable) progress.set('edit', `${this.id}#unread`, this.value!);
    super.write(own, last);
  }

  #filesOf(own: Edits | undefined): Files {
    return applied(this.original, own?.files ?? {}, this.keeps);
  }

  #isOriginal(files: Files): boolean {
    return JSON.stringify(files) === JSON.stringify(this.original);
  }

  #base(path: string): string {
    return fingerprint(this.original[path] ?? '');
  }

  #editsFor(files: Files): Edits | undefined {
    if (this.#isOriginal(files)) return undefined;
    const changed = changedFiles(this.original, files);
    const known = this.own?.bases ?? {};
    const bases = Object.keys(changed).map((path) => [path, known[path] ?? this.#base(path)]);
    return { files: this.keeps === 'changes' ? changed : files, bases: Object.fromEntries(bases) };
  }
}
