import { describe, shownOf } from './describe.ts';
import { firstDifference, wordDifference } from './difference.ts';
import { unknownName } from './java-habits.ts';
import { expectAlone } from './run-alone.ts';
import { partlySeen, type Snapshot, snapshot } from './snapshot.ts';
import { Trial } from './trial.ts';

const isAlone = (): boolean => Trial.current === Trial.outside;

/** A type error does not stop a learner's run, and a misused expectation might never fail. */
export function refuseMisuse(message: string): never {
  return Trial.current.fail({ kind: 'unmet', message });
}

/** In a learner's own program, two objects that hide all their state would always pass as equal. */
function refuseUnseen(actual: Snapshot, expected: Snapshot): void {
  if (!Trial.current.isAlone) return;
  const same = new Set(partlySeen(actual));
  const unseen = partlySeen(expected).find((object) => !same.has(object));
  if (!unseen) return;
  refuseMisuse(
    `expectEqual cannot see the # fields of ${unseen.constructor.name}. Compare what its methods return.`,
  );
}

/** Compares by value. `label` names the value for the learner: "The hands". */
export function expectEqual(label: string, ...values: [actual: unknown, expected: unknown]): void {
  if (isAlone()) return expectAlone(label, () => expectEqual(label, ...values));
  if (typeof label !== 'string' || values.length < 2) {
    refuseMisuse("expectEqual takes a label and two values: expectEqual('The sum', 1 + 1, 2).");
  }
  const [actual, expected] = [snapshot(values[0]), snapshot(values[1])];
  const found = firstDifference(actual, expected);
  if (!found) return refuseUnseen(actual, expected);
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
  if (isAlone()) return expectAlone('The condition is true', () => expectTrue(holds, message));
  if (typeof message !== 'string') {
    refuseMisuse(
      "expectTrue takes a condition, and then what to say if it is false: expectTrue(n > 0, 'n is too small.').",
    );
  }
  if (!holds) Trial.current.fail({ kind: 'wrong', message });
}

/** Fails unless each of `items` is the very object that one of `originals` is. */
export function expectNoCopies(items: Iterable<unknown>, originals: Iterable<unknown>): void {
  if (isAlone()) return expectAlone('No item is a copy', () => expectNoCopies(items, originals));
  const known = new Set(originals);
  for (const item of items) {
    if (known.has(item)) continue;
    const message = `${describe(item).text} is not one of the objects that your code was given. Pass on the object itself, and not a copy.`;
    Trial.current.fail({ kind: 'wrong', message });
  }
}

export function expectThrow(label: string, action: () => unknown): void {
  if (isAlone()) return expectAlone(label, () => expectThrow(label, action));
  if (typeof label !== 'string' || typeof action !== 'function') {
    refuseMisuse(
      "expectThrow takes a label and a function to call: expectThrow('Bad JSON', () => JSON.parse('{')).",
    );
  }
  let value: unknown;
  try {
    value = action();
  } catch (thrown) {
    // A name that does not exist is a slip, and not an error that the code meant to throw.
    if (unknownName(thrown)) throw thrown;
    return;
  }
  const expected = { text: 'an error, thrown' };
  Trial.current.fail({ kind: 'wrong', message: label, expected, actual: describe(value) });
}
