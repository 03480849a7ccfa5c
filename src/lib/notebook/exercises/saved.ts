/** The help that a learner has taken. It is saved with or without an answer. */
export type Aids = {
  /** How many hints have been shown. */
  readonly hints?: number;
  /** The learner's order of the lines, in the reorder-the-lines version. */
  readonly order?: readonly number[];
  /** That version is the one on show. */
  readonly reorders?: true;
};

/** What progress keeps for an exercise, under the kind `exercise` and the exercise's id. */
export type SavedAnswer = Aids & {
  readonly code: string;
  /** The exercise's revision when the code was last checked, or first written. */
  readonly revision: string;
  /** Present if this very code has passed. It is the learner's word: marking checks it again. */
  readonly done?: true;
  /** A hash of the code that last passed, so that undoing an edit brings the tick back. */
  readonly passed?: string;
  /** The code that a reset replaced. Only the first release stored it here. */
  readonly replaced?: string;
};

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

export function readAids(value: unknown): Aids {
  const { hints, order, reorders } = Object(value) as Record<string, unknown>;
  return {
    ...(isCount(hints) && { hints }),
    ...(Array.isArray(order) && order.every(isCount) && { order }),
    ...(reorders === true && { reorders }),
  };
}

/** Reads a value from storage or a file. Null if it holds no code. */
export function readSaved(value: unknown): SavedAnswer | null {
  const { code, revision, done, passed, replaced } = Object(value) as Record<string, unknown>;
  if (typeof code !== 'string') return null;
  return {
    code,
    revision: typeof revision === 'string' ? revision : '',
    ...(done === true && { done }),
    ...(typeof passed === 'string' && { passed }),
    ...readAids(value),
    ...(typeof replaced === 'string' && { replaced }),
  };
}
