import { format } from 'node:util';
import { tap } from './console-tap.ts';
import { Trial } from './trial.ts';

/** What a call adds to standard output. `process.stdout` prints through the console's `write`. */
function textOf(method: string, values: readonly unknown[]): string {
  if (method === 'write') return values[1] ? '' : `${values[0]}`;
  if (method !== 'log' && method !== 'info') return '';
  // The formatter is fetched only when something needs it.
  const isPlain = values.length === 1 && typeof values[0] === 'string';
  return `${isPlain ? values[0] : format(...values)}\n`;
}

/** The lines that `action` prints, without blank ones, and with single spaces between words. */
export function printedBy(action: () => unknown): string[] {
  let text = '';
  tap.listen = (method, values) => (text += textOf(method, values));
  try {
    action();
  } finally {
    tap.listen = undefined;
  }
  return text
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
}

/** Other signs, such as `/` and `-`, may say whose a value is. */
const lettersOf = (line: string): string => line.toLowerCase().replace(/[\s.,:;!?'"]/g, '');

function causeOf(actual = '', expected = ''): string | undefined {
  if (lettersOf(actual) === lettersOf(expected)) {
    return 'Only the capitals, the punctuation or the spaces differ.';
  }
  if (actual.includes('[object Object]')) {
    return '[object Object] is the text of an object whose class has no toString method.';
  }
  if (!/[[{]/.test(actual) || /[[{]/.test(expected)) return undefined;
  return 'Given an object or an array, console.log shows its insides, and does not call toString. Make one string first, with `${thing}` or array.join(" ").';
}

/** Fails at the first line that differs. `label` says whose lines they are: "round 3". */
export function expectLines(
  label: string,
  actual: readonly string[],
  expected: readonly string[],
): void {
  const lines = Array.from({ length: Math.max(actual.length, expected.length) }, (_, at) => at);
  const at = lines.find((line) => actual[line] !== expected[line]);
  if (at === undefined) return;
  Trial.current.fail({
    kind: 'wrong',
    message: `Line ${at + 1} of ${label}`,
    expected: { text: expected[at] ?? '(no more lines)' },
    actual: { text: actual[at] ?? (at === 0 ? '(nothing was printed)' : '(no more lines)') },
    cause: causeOf(actual[at], expected[at]),
  });
}
