import type { Files } from '#lib/editor/prepared.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import { DRAFT_VERSION, type Edits, readDraft, type SavedDraft } from './drafts.ts';
import { changedFiles, fingerprint } from './files.ts';

/** A lesson's program keeps only its edited files. In the playground, files also come and go. */
export type Keeps = 'changes' | 'everything';

const NO_EDITS: Edits = { files: {}, bases: {} };

export function applied(original: Files, edits: Files, keeps: Keeps): Files {
  const isWhole = keeps === 'everything' && Object.keys(edits).length > 0;
  return isWhole ? edits : { ...original, ...edits };
}

/** A learner's version of a program. It lives in `progress` alone, so it is never unsaved. */
export class Draft {
  constructor(
    readonly id: string,
    readonly original: Files,
    private readonly keeps: Keeps,
  ) {}

  get #edits(): Edits {
    const { files, bases } = readDraft(this.id) ?? NO_EDITS;
    return { files, bases };
  }

  get files(): Files {
    return applied(this.original, this.#edits.files, this.keeps);
  }

  get isEdited(): boolean {
    return !this.#isOriginal(this.files);
  }

  get editedPaths(): string[] {
    return Object.keys(changedFiles(this.original, this.files));
  }

  /** The edited files whose originals have changed since. */
  get outdatedPaths(): string[] {
    const { bases } = this.#edits;
    return this.editedPaths.filter((path) => path in bases && bases[path] !== this.#base(path));
  }

  /** What `undo` would undo: "reset". */
  get undoable(): string | undefined {
    return readDraft(this.id)?.undo?.action;
  }

  /** Something is saved, but it is damaged or from a newer version. */
  get isUnreadable(): boolean {
    return progress.get('edit', this.id) !== undefined && !readDraft(this.id);
  }

  edit(files: Files): void {
    this.#save(this.#editsFor(files));
  }

  /** An edit that can be undone until the next one, even after a reload. */
  replace(files: Files, action: string): void {
    this.#save(this.#editsFor(files), { ...this.#edits, action });
  }

  reset(): void {
    if (this.isEdited) this.replace(this.original, 'reset');
  }

  undo(): void {
    const undo = readDraft(this.id)?.undo;
    if (undo) this.#save(undo);
  }

  #isOriginal(files: Files): boolean {
    return JSON.stringify(files) === JSON.stringify(this.original);
  }

  #base(path: string): string {
    return fingerprint(this.original[path] ?? '');
  }

  #editsFor(files: Files): Edits {
    if (this.#isOriginal(files)) return NO_EDITS;
    const changed = changedFiles(this.original, files);
    const known = this.#edits.bases;
    const bases = Object.keys(changed).map((path) => [path, known[path] ?? this.#base(path)]);
    return { files: this.keeps === 'changes' ? changed : files, bases: Object.fromEntries(bases) };
  }

  #save({ files, bases }: Edits, undo?: SavedDraft['undo']): void {
    if (this.isUnreadable)
      progress.set('edit', `${this.id}#unread`, progress.get('edit', this.id)!);
    if (Object.keys(files).length === 0 && !undo) progress.remove('edit', this.id);
    else progress.set('edit', this.id, { version: DRAFT_VERSION, files, bases, undo });
  }
}
