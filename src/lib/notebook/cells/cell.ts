import type { Colouring } from '#lib/editor/colouring.ts';
import type { Files } from '#lib/editor/prepared.ts';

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

export interface SavedCell {
  /** Absent while the code is the lesson's. */
  readonly code?: string;
  readonly done: boolean;
}

export function readSavedCell(saved: unknown): SavedCell {
  const { code, done } = Object(saved);
  return { code: typeof code === 'string' ? code : undefined, done: done === true };
}
