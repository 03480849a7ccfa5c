/** The state of a group of radio buttons. */
export interface Choosing {
  readonly group: string;
  readonly answer: string;
  /** Absent once the answer has been given. */
  readonly onanswer?: (answer: string) => void;
  /** Empty until then. */
  readonly right: readonly string[];
}

export type Mark = 'right' | 'wrong';

export const MARKS: Record<Mark, string> = { right: '✓ What happens', wrong: '✗ Your answer' };

export function markOf({ answer, right }: Choosing, choice: string): Mark | undefined {
  if (right.includes(choice)) return 'right';
  return right.length > 0 && choice === answer ? 'wrong' : undefined;
}
