import { describe } from './describe.ts';
import { habitBehind } from './java-habits.ts';
import type { Fault } from './test-report.ts';
import { Trial } from './trial.ts';

const LONGEST_TEXT = 600;

/** How the compiler writes an imported name, which the engine then quotes in its messages. */
const IMPORTED_NAME = /\(0\s*, \w+_\d+\.(\w+)\)|\b\w+_ts_\d+\.(\w+)/g;

/** Each engine's words for a change to a frozen object. None says which object it was. */
const FROZEN = /not extensible|read.?only|redefine|(cannot|unable to) delete|be deleted/i;
const LOCKED =
  'Built-ins such as Array.prototype are locked while the tests run, and so are the course’s constants. If your code adds to a built-in, write a plain function instead. If it sorts or empties a constant array, use a copy.';

export const LEFT_BEHIND =
  'This case passed once, and failed when it was run again. Does a variable outside your function keep something from the call before?';

export const AS_IT_LOADED =
  'This happened as your code was loaded, before the test began. It started from a line outside any function, such as one that tries your code out.';

export function faultOf(thrown: unknown): Fault {
  const text =
    thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : describe(thrown).text;
  if (/call stack size|too much recursion/.test(text)) {
    return {
      kind: 'endless',
      message: 'Calls went too deep. Does a function call itself forever?',
    };
  }
  const message = text.replace(IMPORTED_NAME, '$1$2').slice(0, LONGEST_TEXT);
  const isFrozen = thrown instanceof TypeError && FROZEN.test(text);
  const cause = isFrozen ? LOCKED : habitBehind(thrown);
  return { kind: 'threw', message, ...(cause && { cause }) };
}

function remedyFor(name: string, exported: readonly string[]): string {
  const alike = exported.find((other) => other.toLowerCase() === name.toLowerCase());
  if (alike) return `It exports ${alike}, and capital letters count.`;
  if (exported.includes('default')) {
    return `It has a default export. Write export without default, and use the name ${name}.`;
  }
  const others = exported.length > 0 ? `It exports only ${exported.join(', ')}. ` : '';
  return `${others}Check the spelling, and that the declaration begins with export.`;
}

/** Makes a test fail, and say why, when it uses a name that the answer does not export. */
export function demandExports(answer: object): void {
  const get = (_: object, name: string | symbol): unknown => {
    if (typeof name === 'symbol') return undefined;
    if (name === '__esModule') return true;
    const message = `The tests need ${name}, which your code does not export.`;
    const cause = remedyFor(name, Object.keys(answer));
    return Trial.current.fail({ kind: 'wrong', message, cause });
  };
  Object.setPrototypeOf(answer, new Proxy({}, { get }));
}

/** Descriptors are read, so that none of the answer's code runs. */
function functionsOf(owner: object): [name: string, value: object][] {
  return Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(([name, { value }]) =>
    typeof value === 'function' ? [[name, value]] : [],
  );
}

/** Names an `async` function or method among the answer's exports, if there is one. */
export function asyncCause(answer: object): string | undefined {
  const all = functionsOf(answer).flatMap(([name, value]): [string, object][] => [
    [name, value],
    ...functionsOf(value),
    ...functionsOf(Reflect.get(value, 'prototype') ?? {}),
  ]);
  const found = all.find(([, value]) => Reflect.get(value, Symbol.toStringTag) === 'AsyncFunction');
  return found && `${found[0]} is async, so it returns a promise. The tests do not wait for one.`;
}
