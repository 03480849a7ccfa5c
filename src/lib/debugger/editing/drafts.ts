import type { Files } from '#lib/editor/prepared.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import { areFiles } from './files.ts';

export const DRAFT_VERSION = 1;

export type Edits = {
  readonly files: Files;
  /** For each edited file, a fingerprint of the text that the edit began from. */
  readonly bases: Readonly<Record<string, string>>;
};

/** What `progress` keeps for one program. */
export type SavedDraft = Edits & {
  readonly version: typeof DRAFT_VERSION;
  /** What a reset, or the like, took away. Only the first release stored it here. */
  readonly undo?: Edits & { readonly action: string };
};

function areEdits(value: Partial<Edits> | undefined): boolean {
  return areFiles(value?.files) && areFiles(value.bases);
}

function readDraft(id: string): SavedDraft | undefined {
  return soundDraft(progress.get('edit', id));
}

export function soundDraft(value: unknown): SavedDraft | undefined {
  const saved = value as SavedDraft | undefined;
  const isSound = saved?.version === DRAFT_VERSION && areEdits(saved);
  return isSound && (!saved.undo || areEdits(saved.undo)) ? saved : undefined;
}

export function hasDraft(id: string): boolean {
  return Object.keys(readDraft(id)?.files ?? {}).length > 0;
}
