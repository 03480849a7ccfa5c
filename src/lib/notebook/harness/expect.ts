import { describe } from './describe.ts';
import { Trial } from './trial.ts';

/** Compares by value. `label` names the value for the learner: "The hands". */
export function expectEqual(label: string, actualValue: unknown, expectedValue: unknown): void {
  const [actual, expected] = [describe(actualValue), describe(expectedValue)];
  if (actual.text === expected.text) return;
  Trial.current.fail({ kind: 'wrong', message: label, expected, actual });
}

/** `message` is a sentence that says what is wrong if `holds` is false. */
export function expectTrue(holds: boolean, message: string): void {
  if (!holds) Trial.current.fail({ kind: 'wrong', message });
}

export function expectThrow(label: string, action: () => unknown): void {
  let value: unknown;
  try {
    value = action();
  } catch {
    return;
  }
  const expected = { text: 'an error, thrown' };
  Trial.current.fail({ kind: 'wrong', message: label, expected, actual: describe(value) });
}
