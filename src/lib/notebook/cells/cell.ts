import * as v from 'valibot';
import type { Colouring } from '#lib/editor/colouring.ts';
import type { Files } from '#lib/editor/prepared.ts';
import { ifSound } from '#lib/progress/schemas.ts';

/** A cell is a module. A later one builds on it by importing `./NAME.ts`. */
export interface CellSource {
  readonly id: string;
  readonly path: string;
  readonly code: string;
}

export interface CellData extends CellSource {
  readonly colouring: Colouring;
  readonly earlier: readonly CellSource[];
  /** The chapter's own files that it imports. */
  readonly support: Files;
  /** What it gave when the site was built. */
  readonly first: CellResult;
}

export interface CellResult {
  readonly output: readonly string[];
  /** Why it did not end well, and where in the cell, if that is known. */
  readonly problem: string | null;
  readonly line: number | null;
}

const SAVED_CELL = v.object({ code: ifSound(v.string()), done: v.fallback(v.boolean(), false) });
/** `code` is absent while it is the lesson's. */
export type SavedCell = Readonly<v.InferOutput<typeof SAVED_CELL>>;

export const readSavedCell = (saved: unknown): SavedCell => v.parse(SAVED_CELL, Object(saved));
