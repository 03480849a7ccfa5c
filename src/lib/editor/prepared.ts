import type { ClassLayout } from '#lib/diagrams/classes/shapes.ts';
import type { Program } from '#lib/trace/program.ts';
import type { Colouring } from './colouring.ts';

/** Texts by path. A path is `#lib/…`, `content/…`, or a learner's own `main.ts`. */
export type Files = Readonly<Record<string, string>>;

/** A program, with all that the debugger shows of its text. Plain data. */
export interface Prepared {
  readonly program: Program;
  /** One for each of `program.files`. */
  readonly colourings: readonly Colouring[];
  readonly classes: ClassLayout;
}
