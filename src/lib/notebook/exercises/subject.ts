/** A right answer. All but the first differ from the first in some choice that the task leaves open. */
export interface RightAnswer {
  readonly code: string;
  readonly choice?: string;
}

export interface WrongAnswer {
  readonly name: string;
  readonly hint: string;
  /** The code of each way to make the mistake. It is caught when all of them are. */
  readonly forms: readonly string[];
}

/** The code under test, in an exercise whose answer is a file of tests. */
export interface Subject {
  /** What the tests import. Each version takes its turn there. */
  readonly path: string;
  readonly rightAnswers: readonly RightAnswer[];
  readonly mistakes: readonly WrongAnswer[];
  /** The fields that it declares `private` or `protected`. */
  readonly privateNames: readonly string[];
  readonly firstCall?: string;
}

/** The code of every version, with the right answers first. */
export function versionsOf({ rightAnswers, mistakes }: Subject): string[] {
  return [...rightAnswers.map(({ code }) => code), ...mistakes.flatMap(({ forms }) => forms)];
}

/** The title of a mistake's line in a verdict. */
export function catchTitle({ name }: Pick<WrongAnswer, 'name'>): string {
  return `Catches ${name}`;
}
