import { describe, shownOf } from './describe.ts';
import { firstDifference, wordDifference } from './difference.ts';
import { snapshot } from './snapshot.ts';
import { Trial } from './trial.ts';

/** Compares by value. `label` names the value for the learner: "The hands". */
export function expectEqual(label: string, actualValue: unknown, expectedValue: unknown): void {
  const [actual, expected] = [snapshot(actualValue), snapshot(expectedValue)];
  const found = firstDifference(actual, expected);
  if (!found) return;
  Trial.current.fail({
    kind: 'wrong',
    message: label,
    expected: shownOf(expected),
    actual: shownOf(actual),
    difference: found.path ? wordDifference(found) : undefined,
  });
}

/** `message` is a sentence that says what is wrong if `holds` is false. */
export function expectTrue(holds: boolean, message: string): void {
  if (!holds) Trial.current.fail({ kind: 'wrong', message });
}

/** Fails unless each of `items` is the very object that one of `originals` is. */
export function expectNoCopies(items: Iterable<unknown>, originals: Iterable<unknown>): void {
  const known = new Set(originals);
  for (const item of items) {
    if (known.has(item)) continue;
    const message = `${describe(item).text} is not one of the objects that your code was given. Pass on the object itself, and not a copy.`;
    Trial.current.fail({ kind: 'wrong', message });
  }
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
