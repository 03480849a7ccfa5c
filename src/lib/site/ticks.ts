import type { Work } from '#lib/course/outline.ts';
import { readSaved } from '#lib/notebook/exercises/saved.ts';
import { hash } from '#lib/notebook/harness/hash.ts';
import { progress } from '#lib/progress/store.svelte.ts';
import { isDone } from '#lib/progress/work.ts';

type Piece = Pick<Work, 'kind' | 'id' | 'starter'>;

/** The first release saved an untouched starter as if it were an answer, at times with a tick. */
export function isStarterOf(piece: Piece | undefined, value: unknown): boolean {
  const saved = readSaved(value);
  return saved !== null && hash(saved.code) === piece?.starter;
}

export function isTicked(piece: Piece): boolean {
  const value = progress.get(piece.kind, piece.id);
  return isDone(value) && !isStarterOf(piece, value);
}
