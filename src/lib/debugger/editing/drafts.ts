import * as v from 'valibot';
import type { Files } from '#lib/editor/prepared.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import { areFiles } from './files.ts';

export const DRAFT_VERSION = 1;

/** `v.record` would let a key such as `constructor` by unchecked. */
const files = v.custom<Files>(areFiles);

/** `bases` has, for each edited file, a fingerprint of the text that the edit began from. */
const EDITS = v.object({ files, bases: files });
export type Edits = Readonly<v.InferOutput<typeof EDITS>>;

const SAVED_DRAFT = v.object({
  ...EDITS.entries,
  version: v.literal(DRAFT_VERSION),
  /** What a reset, or the like, took away. Only the first release stored it here. */
  undo: v.optional(v.nullable(v.object({ ...EDITS.entries, action: v.string() }))),
});
/** What `progress` keeps for one program. */
export type SavedDraft = Readonly<v.InferOutput<typeof SAVED_DRAFT>>;

export function soundDraft(value: unknown): SavedDraft | undefined {
  return v.is(SAVED_DRAFT, value) ? value : undefined;
}

export function hasDraft(id: string): boolean {
  return Object.keys(soundDraft(progress.get('edit', id))?.files ?? {}).length > 0;
}
