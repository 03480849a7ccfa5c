import type { Files } from '#lib/editor/prepared.ts';

/** A program to start from. Each has a draft of its own, so choosing another loses nothing. */
export interface Example {
  readonly name: string;
  readonly title: string;
  /** The first is the one that runs. */
  readonly files: Files;
}
