/** A wrong answer: a file of the exercise's folder, with some of its text replaced. */
export interface Variant {
  /** By default, `solution.ts`. */
  readonly file?: string;
  /** From text that the file has exactly once, whatever its spacing, to what takes its place. */
  readonly edit?: Readonly<Record<string, string>>;
}

export interface MistakeSpec extends Variant {
  readonly advice: string;
  /** Answers that go wrong in another way and need the same advice. */
  readonly also?: readonly Variant[];
  /** The title of one test that gives this mistake away, whatever the later tests say. */
  readonly shownBy?: string;
}

/** How an answer takes the place of the course's own code. */
export interface Substitution {
  /** A file that the program imports, named as a lesson names it: `war/pile.ts`. */
  readonly replaces: string;
  /** From that module's names to the answer's. Without it, the answer is the whole module. */
  readonly exports?: Readonly<Record<string, string>>;
  /** The program to run on it: `war`, one of the chapter's, or `pile/shared-array`. */
  readonly game: string;
  /** Values of that program's address, such as `seed` or `hands`. */
  readonly values?: Readonly<Record<string, string>>;
  /** The answer's classes that hold what is on the table. The table reads them by iterating. */
  readonly iterate?: readonly string[];
}

/** What an `exercise.ts` exports as `exercise`. In its prose, backticks mark code. */
export interface ExerciseSpec {
  readonly title: string;
  readonly task: string;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly string[];
  /** By name, as a lecturer sees them. Of two that fit an answer, the earlier is chosen. */
  readonly mistakes: Readonly<Record<string, MistakeSpec>>;
  /** Offers the lines that the solution adds to the starter, to be put in order. */
  readonly reorder?: boolean;
  /** Keeps learners' ticks while the tests only get stricter. Drop it when the task changes. */
  readonly revision?: string;
  readonly play?: Substitution;
}

/** A right answer that differs from the first. */
export interface RightAnswerSpec extends Variant {
  /** Finishes "The task leaves open …": `what the error says`. */
  readonly choice: string;
}

export interface WrongAnswerSpec extends Variant {
  /** Shown while no test catches it. Say what to try, and leave the writing to the learner. */
  readonly hint: string;
  /** In place of an edit: the name of a mistake in the exercise that the subject comes from. */
  readonly sameAs?: string;
  /** More forms of it, which must all be caught. */
  readonly also?: readonly Variant[];
}

/** What the `exercise.ts` of a `<WriteTests>` exports. Its variants start from the subject. */
export interface WriteTestsSpec extends Pick<
  ExerciseSpec,
  'title' | 'task' | 'hints' | 'revision'
> {
  /** The file that the learner's tests import, such as `pile.ts`. It is the first right answer. */
  readonly subject: string;
  /** Typed on the Bench when it opens, to make something to call. It sees what the starter uses. */
  readonly firstCall?: string;
  readonly rightAnswers: readonly RightAnswerSpec[];
  /** Each name finishes "Catches …": `a pile that mixes up its ends`. */
  readonly mistakes: Readonly<Record<string, WrongAnswerSpec>>;
}
