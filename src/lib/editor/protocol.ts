import type { ClassLayout } from '#lib/diagrams/classes/shapes.ts';
import type { Place } from '#lib/trace/compile/compile-error.ts';
import type { BenchCall } from '#lib/trace/inputs.ts';
import type { Parted } from '#lib/trace/parts.ts';
import type { Program } from '#lib/trace/program.ts';
import type { Colouring } from './colouring.ts';
import type { Files, Prepared } from './prepared.ts';
import type { Skeleton, Survey } from './survey/facts.ts';

/** A stretch of a file, in UTF-16 offsets. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A type error only warns. A syntax error keeps the program from running. */
export interface Problem extends Place, Span {
  readonly kind: 'type' | 'syntax';
  readonly message: string;
}

export interface Description {
  readonly signature: string;
  readonly documentation: string;
}

export interface Suggestion {
  readonly name: string;
  /** TypeScript's word for it: `method`, `const`, `keyword`. */
  readonly kind: string;
  /** TypeScript thinks it likelier than the rest, as it does a local name. */
  readonly isNear: boolean;
}

/** A position among files that overlay the course's library. */
export interface Cursor {
  readonly files: Files;
  readonly file: string;
  readonly offset: number;
}

/** All that the compiler's worker can be asked. */
export interface Services {
  prepare(entry: string, files: Files): Prepared;
  compile(entry: string, files: Files): Program;
  compileParts(program: Program): Parted;
  withCalls(program: Program, calls: readonly BenchCall[]): Program;
  /** These three read code with errors as far as it goes. */
  drawClasses(files: Files): ClassLayout;
  survey(files: Files): Survey;
  skeleton(files: Files): Skeleton;
  colour(text: string): Colouring;
  check(files: Files, paths: readonly string[]): Problem[];
  describe(cursor: Cursor): (Description & Span) | null;
  suggest(cursor: Cursor): Suggestion[];
  explain(cursor: Cursor, suggestion: string): Description | null;
}

export interface Question {
  readonly service: keyof Services;
  readonly values: readonly unknown[];
}

/** The worker says that it is ready, and then gives one reply to each question. */
export type Reply =
  | { readonly type: 'ready' }
  | { readonly type: 'answer'; readonly value: unknown }
  | { readonly type: 'refusal'; readonly message: string; readonly place: Place | null };
