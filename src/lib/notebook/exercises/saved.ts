/** What progress keeps for an exercise, under the kind `exercise` and the exercise's id. */
export type SavedAnswer = {
  readonly code: string;
  /** The exercise's revision when the code was last checked, or first written. */
  readonly revision: string;
  /** Present once an answer has passed. It is the learner's word: marking checks the code again. */
  readonly done?: true;
  /** How many hints have been shown. */
  readonly hints?: number;
  /** The learner's order of the lines, in the reorder-the-lines version. */
  readonly order?: readonly number[];
  /** The code that a reset replaced, until it is brought back. */
  readonly replaced?: string;
};

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

/** Reads a value from storage or a file. Null if it holds no code. */
export function readSaved(value: unknown): SavedAnswer | null {
  const { code, revision, done, hints, order, replaced } = Object(value) as Record<string, unknown>;
  if (typeof code !== 'string') return null;
  return {
    code,
    revision: typeof revision === 'string' ? revision : '',
    ...(done === true && { done }),
    ...(isCount(hints) && { hints }),
    ...(Array.isArray(order) && order.every(isCount) && { order }),
    ...(typeof replaced === 'string' && { replaced }),
  };
}
