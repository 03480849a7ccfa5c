import * as v from 'valibot';
import { count, ifSound } from '#lib/progress/schemas.ts';

const AIDS = v.object({
  /** How many hints have been shown. */
  hints: ifSound(count),
  /** The learner's order of the lines, in the reorder-the-lines version. */
  order: ifSound<v.GenericSchema<readonly number[]>>(v.array(count)),
  /** That version is the one on show. */
  reorders: ifSound(v.literal(true)),
});

const SAVED_ANSWER = v.object({
  code: v.string(),
  /** The exercise's revision when the code was last checked, or first written. */
  revision: v.fallback(v.string(), ''),
  /** Present if this very code has passed. It is the learner's word: marking checks it again. */
  done: ifSound(v.literal(true)),
  /** A hash of the code that last passed, so that undoing an edit brings the tick back. */
  passed: ifSound(v.string()),
  ...AIDS.entries,
  /** The code that a reset replaced. Only the first release stored it here. */
  replaced: ifSound(v.string()),
});

/** The help that a learner has taken. It is saved with or without an answer. */
export type Aids = Readonly<v.InferOutput<typeof AIDS>>;
/** What progress keeps for an exercise, under the kind `exercise` and the exercise's id. */
export type SavedAnswer = Readonly<v.InferOutput<typeof SAVED_ANSWER>>;

export const readAids = (value: unknown): Aids => v.parse(AIDS, Object(value));

/** Reads a value from storage or a file. Null if it holds no code. */
export function readSaved(value: unknown): SavedAnswer | null {
  return v.parse(ifSound(SAVED_ANSWER), value) ?? null;
}
