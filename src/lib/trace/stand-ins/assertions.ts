import { AssertionError, shown } from './assertion-error.ts';
import { isDeepEqual, isLooselyEqual } from './deep-equal.ts';
import { outside } from './outside.ts';

type Message = string | Error;
type Comparison = (actual: unknown, expected: unknown, message?: Message) => void;

function raise(message: Message | undefined, usual?: string, facts: object = {}): never {
  throw message instanceof Error
    ? message
    : new AssertionError({ ...facts, message: message ?? usual });
}

function comparison(operator: string, passes: (a: unknown, b: unknown) => boolean): Comparison {
  return (actual, expected, message) => {
    if (!passes(actual, expected)) raise(message, undefined, { actual, expected, operator });
  };
}

export function ok(value: unknown, message?: Message): void {
  if (value) return;
  const { sites, files } = outside.request.program;
  const site = sites[outside.log.site];
  const text = site && files[site.file].text.slice(site.start, site.end).replace(/;$/, '');
  const usual = text && `The expression evaluated to a falsy value:\n\n  ${text}\n`;
  raise(message, usual, { actual: value, expected: true, operator: '==' });
}

function matcher(wanted: boolean, words: string) {
  return (text: string, pattern: RegExp, message?: Message): void => {
    if (typeof text === 'string' && pattern.test(text) === wanted) return;
    raise(
      message,
      `The input ${words} the regular expression ${pattern}. Input:\n\n${shown(text)}\n`,
    );
  };
}

/** `expected` is a class, a pattern, a test, or an object with the fields wanted. */
function isAsExpected(error: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype && error instanceof expected) return true;
    const isErrorClass = expected === Error || expected.prototype instanceof Error;
    return !isErrorClass && expected(error) === true;
  }
  if (typeof expected !== 'object' || expected === null) return true;
  const keys = [
    ...Object.keys(expected),
    ...(expected instanceof Error ? ['name', 'message'] : []),
  ];
  return keys.every((key) => {
    const [got, wanted] = [Object(error)[key], Reflect.get(expected, key)];
    return wanted instanceof RegExp && typeof got === 'string'
      ? wanted.test(got)
      : isDeepEqual(got, wanted);
  });
}

/** What a call threw, in a list, so that throwing `undefined` differs from not throwing. */
type Thrown = [] | [unknown];

function thrownBy(action: () => unknown): Thrown {
  try {
    action();
    return [];
  } catch (error) {
    return [error];
  }
}

function rejectionOf(work: Promise<unknown> | (() => Promise<unknown>)): Promise<Thrown> {
  return Promise.resolve(typeof work === 'function' ? work() : work).then(
    (): Thrown => [],
    (error): Thrown => [error],
  );
}

function demand(noun: string, thrown: Thrown, expected: unknown, message?: Message): void {
  const note = typeof expected === 'string' ? expected : message;
  if (thrown.length === 0) {
    const name = typeof expected === 'function' && expected.name ? ` (${expected.name})` : '';
    raise(undefined, `Missing expected ${noun}${name}${note ? `: ${note}` : '.'}`);
  }
  const [actual] = thrown;
  if (isAsExpected(actual, expected)) return;
  const usual = `The ${noun} is not as expected.\n\nReceived: ${actual}\nExpected: ${shown(expected)}`;
  raise(message, usual, { actual, expected });
}

function forbid(noun: string, thrown: Thrown, expected: unknown, message?: Message): void {
  if (thrown.length === 0) return;
  const [actual] = thrown;
  if (!isAsExpected(actual, expected)) throw actual;
  const note = typeof expected === 'string' ? expected : message;
  const got = `Actual message: "${Object(actual).message}"`;
  raise(undefined, `Got unwanted ${noun}${note ? `: ${note}` : '.'}\n${got}`, { actual });
}

type Work = Parameters<typeof rejectionOf>[0];

export const assertions = {
  AssertionError,
  ok,
  equal: comparison('==', isLooselyEqual),
  notEqual: comparison('!=', (a, b) => !isLooselyEqual(a, b)),
  strictEqual: comparison('strictEqual', Object.is),
  notStrictEqual: comparison('notStrictEqual', (a, b) => !Object.is(a, b)),
  deepEqual: comparison('deepEqual', (a, b) => isDeepEqual(a, b, false)),
  notDeepEqual: comparison('notDeepEqual', (a, b) => !isDeepEqual(a, b, false)),
  deepStrictEqual: comparison('deepStrictEqual', isDeepEqual),
  notDeepStrictEqual: comparison('notDeepStrictEqual', (a, b) => !isDeepEqual(a, b)),
  match: matcher(true, 'did not match'),
  doesNotMatch: matcher(false, 'was expected to not match'),
  fail: (message?: Message): never => raise(message, 'Failed', { operator: 'fail' }),
  ifError(value: unknown): void {
    if (value === null || value === undefined) return;
    raise(undefined, `ifError got unwanted exception: ${Object(value).message ?? shown(value)}`);
  },
  throws: (action: () => unknown, expected?: unknown, message?: Message): void =>
    demand('exception', thrownBy(action), expected, message),
  doesNotThrow: (action: () => unknown, expected?: unknown, message?: Message): void =>
    forbid('exception', thrownBy(action), expected, message),
  rejects: async (work: Work, expected?: unknown, message?: Message): Promise<void> =>
    demand('rejection', await rejectionOf(work), expected, message),
  doesNotReject: async (work: Work, expected?: unknown, message?: Message): Promise<void> =>
    forbid('rejection', await rejectionOf(work), expected, message),
};

/** Itself a check that a value is truthy. */
export type Assert = ((value: unknown, message?: Message) => asserts value) & typeof assertions;

export function assertWith(changes: object): Assert {
  const assert = (value: unknown, message?: Message): void => ok(value, message);
  // The panes leave out what a function does not enumerate.
  for (const [name, value] of Object.entries({ ...assertions, ...changes })) {
    Reflect.defineProperty(assert, name, { value, writable: true });
  }
  return assert as Assert;
}
