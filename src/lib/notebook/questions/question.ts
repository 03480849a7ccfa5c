import type { Heap } from '#lib/diagrams/objects/model.ts';
import type { Face } from '#lib/diagrams/values.ts';
import type { ChartPosition } from '#lib/trace/chart.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import type { Value } from '#lib/trace/query/values.ts';

/** Makes the question about a step. Throws `CannotAsk` if a learner could not work it out. */
export type Asker = (subject: Subject, step: number) => Question;

/** What a plug-in adds to questions. It runs in the build too, so it draws nothing. */
export interface QuestionKit {
  /** By the word that an author gives in `ask`. */
  readonly askers?: Readonly<Record<string, Asker>>;
  faceOf?(recording: Recording, value: Value, time: number): Face | null;
  /** The fields that a reader can tell from a face. */
  readonly faceFields?: readonly string[];
  /** A text with each other spelling of a face replaced by the face's own. */
  respell?(text: string): string;
}

/** A run, and how it is asked about. */
export interface Subject {
  readonly recording: Recording;
  readonly kit: QuestionKit;
  /** The `table` of the program's set-up. */
  readonly table?: object;
  /** A path to ask about, or a method's name. By default, the line decides. */
  readonly about?: string;
  /** Functions and classes that the learner knows, and whose code is left out. */
  readonly known?: readonly string[];
  /** Whether a file's code may be shown. By default, all may. */
  readonly mayShow?: (path: string) => boolean;
}

/** What an author asks, and at which step. Plain data. */
export interface Asking extends Pick<Subject, 'about'> {
  readonly kind: string;
  readonly step: number;
  readonly known: readonly string[];
}

/** Its message tells an author the remedy. */
export class CannotAsk extends Error {}

/** Some lines of one file. */
export interface Listing {
  readonly file: number;
  readonly lines: readonly number[];
}

export interface Choice {
  readonly answer: string;
  readonly label: string;
}

export interface Misconception {
  /** The belief, as its holder would put it. */
  readonly belief: string;
  /** What is so instead. */
  readonly reply: string;
}

/** A misconception, with the answer that it leads to at one step. */
export interface Prediction extends Misconception {
  readonly answer: string;
}

export interface Verdict {
  readonly isRight: boolean;
  /** The answer in words. */
  readonly given: string;
  readonly misconception: Misconception | null;
}

/** A class that may hold the method, under the one that it extends. */
export interface Relative extends Choice {
  readonly parent: string | null;
  readonly depth: number;
  readonly hasMethod: boolean;
}

/** One thing at three moments. The last two are left out if the step does not change it. */
export interface Pictures<Picture> {
  readonly before: Picture;
  /** As an answer would leave it. It looks no different for the right one. */
  supposing?(answer: string): Picture;
  readonly after?: Picture;
}

/** How an answer is given. */
export type Form =
  | { readonly kind: 'value'; readonly label: string }
  | { readonly kind: 'arrow' | 'line'; readonly choices: readonly Choice[] }
  | { readonly kind: 'method'; readonly method: string; readonly choices: readonly Relative[] }
  | {
      readonly kind: 'state';
      readonly choices: readonly Choice[];
      /** The states that the chart is cut down to. */
      readonly states: readonly string[];
      readonly position: Required<Pictures<ChartPosition>>;
    }
  /** The plug-in's own board draws it, and takes the answer. */
  | { readonly kind: 'added'; readonly name: string; readonly board: object };

/** In all its words, backticks mark code. An answer is a string, so that it can be saved. */
export interface Question {
  readonly step: number;
  readonly prompt: string;
  readonly listings: readonly Listing[];
  readonly form: Form;
  /** A right answer. */
  readonly key: string;
  /** What happens, in a sentence or two. */
  readonly truth: string;
  /** False if the answer can be read off the line. Only an author asks such a question. */
  readonly takesThought: boolean;
  readonly memory?: Pictures<Heap>;
  /** Null for a string that is no answer to this question. */
  judge(answer: string): Verdict | null;
}

export function verdictOf(
  isRight: boolean,
  given: string,
  fitting: readonly Misconception[],
): Verdict {
  const [first] = isRight ? [] : fitting;
  const misconception = first ? { belief: first.belief, reply: first.reply } : null;
  return { isRight, given, misconception };
}

/** Judges a question whose answers are listed. */
export function judgeChoice(
  choices: readonly Choice[],
  right: readonly string[],
  predictions: readonly Prediction[],
): Question['judge'] {
  return (answer) => {
    const choice = choices.find((one) => one.answer === answer);
    const fitting = predictions.filter((one) => one.answer === answer);
    return choice ? verdictOf(right.includes(answer), choice.label, fitting) : null;
  };
}

/** Code within a sentence, whole. */
export function ticked(text: string): string {
  return `\`${text.replace(/\s*\n\s*/g, ' ').replaceAll('`', 'ˋ')}\``;
}
