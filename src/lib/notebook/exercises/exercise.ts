import type { Exhibit } from '#lib/debugger/exhibit.ts';
import type { Colouring } from '#lib/editor/colouring.ts';
import type { Files } from '#lib/editor/prepared.ts';
import type { Module } from '#lib/trace/program.ts';
import type { Tested } from './private-tests.ts';
import type { Substitution } from './spec.ts';
import type { Subject } from './subject.ts';

export interface Listing {
  readonly text: string;
  readonly colouring: Colouring;
}

export interface Mistake {
  readonly name: string;
  readonly advice: string;
  /** For each way to make it, its behaviour in each test. Null stands for any behaviour. */
  readonly behaviours: readonly (readonly (string | null)[])[];
}

/** What a page shows of an exercise before the rest has loaded. */
export interface Heading {
  /** `chapter/name` */
  readonly id: string;
  readonly title: string;
  readonly task: string;
  readonly starter: Listing;
  /** The title of the exercise whose solution this one tests, while students may not have that. */
  readonly waitsFor?: string;
}

/** An exercise as the build leaves it. */
export interface Exercise extends Heading, Tested {
  /** Changes when the starter or the tests do, unless exercise.ts names one. */
  readonly revision: string;
  readonly hints: readonly string[];
  /** The students' site has none if it is withheld. */
  readonly solution?: Listing;
  readonly isWithheld?: boolean;
  readonly reorder: boolean;
  /** The titles of the tests, in order. With a `subject`, there is one for each of its mistakes. */
  readonly tests: readonly string[];
  readonly mistakes: readonly Mistake[];
  /** Present if the answer is a file of tests, and this is what they test. */
  readonly subject?: Subject;
  /** The solution itself remembers earlier calls, so no case is run twice. */
  readonly keepsState?: boolean;
  /** The path that an answer is given, in the exercise's folder. */
  readonly answerPath: string;
  readonly testsPath: string;
  /** The tests, and the files of the chapter that they and the answer import. */
  readonly files: Files;
  /** The harness, the tests and their library, compiled to run unrecorded. */
  readonly modules: readonly Module[];
  readonly play?: Substitution & {
    readonly entry: string;
    /** The program's own files, if it is a chapter's. */
    readonly files: Files;
    /** The text of the module that is replaced. */
    readonly original: string;
  };
  /** The program that `play` names, as the course has it. Only the page is given this. */
  readonly loadGame?: () => Promise<Exhibit>;
}

const IN_A_CHAPTER = /(?:^|\/)(?:\d+-)?([^/]+)\/exercises\/([^/]+)\/[^/]+$/;

/** `chapter/name`, from the path of any of the exercise's files. */
export function exerciseId(file: string): string {
  return IN_A_CHAPTER.exec(file)!.slice(1).join('/');
}

/** The path of a file beside another. */
export function beside(path: string, name: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1) + name;
}
