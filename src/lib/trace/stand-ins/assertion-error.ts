import { outside } from './outside.ts';

interface Facts {
  readonly message?: string;
  readonly actual?: unknown;
  readonly expected?: unknown;
  readonly operator?: string;
}

/** Two values that fit in this many characters are set side by side. */
const SHORT = 12;

const HEADINGS: Readonly<Record<string, string>> = {
  strictEqual: 'Expected values to be strictly equal:',
  deepStrictEqual: 'Expected values to be strictly deep-equal:',
  deepEqual: 'Expected values to be loosely deep-equal:',
  notStrictEqual: 'Expected "actual" to be strictly unequal to:',
  notDeepStrictEqual: 'Expected "actual" not to be strictly deep-equal to:',
  notDeepEqual: 'Expected "actual" not to be loosely deep-equal to:',
};

export class AssertionError extends Error {
  readonly generatedMessage: boolean;
  readonly code = 'ERR_ASSERTION';
  readonly actual: unknown;
  readonly expected: unknown;
  readonly operator: string | undefined;

  constructor(facts: Facts) {
    super(facts.message ?? explain(facts));
    this.generatedMessage = facts.message === undefined;
    ({ actual: this.actual, expected: this.expected, operator: this.operator } = facts);
  }
}
Reflect.defineProperty(AssertionError.prototype, 'name', {
  value: 'AssertionError',
  writable: true,
});

export function shown(value: unknown): string {
  return outside.formatter.inspect(value, { compact: false, depth: 1000, sorted: true });
}

function explain({ actual, expected, operator = '' }: Facts): string {
  const [got, wanted, heading] = [shown(actual), shown(expected), HEADINGS[operator]];
  if (!heading) return `${got} ${operator} ${wanted}`;
  if (operator.startsWith('not')) return `${heading}${got.length > 5 ? '\n\n' : ' '}${got}`;
  if (operator === 'deepEqual')
    return `${heading}\n\n${got}\n\nshould loosely deep-equal\n\n${wanted}`;
  if (got === wanted) return `Values have same structure but are not reference-equal:\n\n${got}\n`;
  if (got.length + wanted.length <= SHORT && !/^[[{]/.test(got)) {
    return `${heading}\n\n${got} !== ${wanted}\n`;
  }
  return `${heading}\n+ actual - expected\n\n${difference(got.split('\n'), wanted.split('\n'))}`;
}

/** The lines that both begin and end with, and between them, what each has instead. */
function difference(got: string[], wanted: string[]): string {
  const [before, after]: string[][] = [[], []];
  while (got.length > 0 && got[0] === wanted[0]) before.push((wanted.shift(), got.shift()!));
  while (got.length > 0 && got.at(-1) === wanted.at(-1)) after.unshift((wanted.pop(), got.pop()!));
  const marked = (mark: string, lines: string[]): string[] =>
    lines.map((line) => `${mark} ${line}`);
  return [marked(' ', before), marked('+', got), marked('-', wanted), marked(' ', after)]
    .flat()
    .join('\n');
}
