import type { Output } from './output.ts';
import { replaceGlobal } from './patch.ts';
import { giveStack } from './stacks.ts';

/** How values print: two functions of Node's `util`, and `printTable`. */
export interface Formatter {
  format(...values: unknown[]): string;
  inspect(value: unknown, options?: object): string;
  printTable(data: object, columns: string[] | undefined, inspect: Formatter['inspect']): string;
}

/** These need no formatter, which the page fetches only when it must. Node prints `-0` with its sign. */
const printsAsItself = (value: unknown): boolean =>
  typeof value === 'number'
    ? value !== 0 || 1 / value > 0
    : typeof value === 'string' || typeof value === 'boolean';

/** Gives the program a console that behaves as Node's does, and prints to the recording. */
export function installConsole(output: Output, { format, inspect, printTable }: Formatter): void {
  let indent = '';
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();

  const write = (text: string, isError = false): void =>
    output.write(`${indent ? text.replace(/^/gm, indent) : text}\n`, isError);
  const text = (values: unknown[]): string => {
    if (values.length === 1 && printsAsItself(values[0])) return `${values[0]}`;
    // A built-in can reject a promise with an error that the recorder has never seen.
    for (let index = 0; index < values.length; index++) giveStack(values[index]);
    return Reflect.apply(format, null, values);
  };
  const log = (...values: unknown[]): void => write(text(values));
  const error = (...values: unknown[]): void => write(text(values), true);
  const group = (...values: unknown[]): void => {
    if (values.length > 0) log(...values);
    indent += '  ';
  };
  const timeLog = (label = 'default'): void => {
    const started = timers.get(label);
    if (started !== undefined) log(`${label}: ${(performance.now() - started).toFixed(3)}ms`);
  };

  replaceGlobal('console', {
    ...{ log, info: log, debug: log, error, warn: error, group, groupCollapsed: group, timeLog },
    groupEnd: () => void (indent = indent.slice(2)),
    dir: (value: unknown, options?: object) => write(inspect(value, options)),
    table: (data: unknown, columns?: string[]) =>
      typeof data === 'object' && data ? write(printTable(data, columns, inspect)) : log(data),
    trace: (...values: unknown[]) => error(values.length > 0 ? `Trace: ${text(values)}` : 'Trace'),
    assert(condition: unknown, ...values: unknown[]) {
      if (!condition)
        error(values.length > 0 ? `Assertion failed: ${text(values)}` : 'Assertion failed');
    },
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void timers.set(label, performance.now()),
    timeEnd(label = 'default') {
      timeLog(label);
      timers.delete(label);
    },
    clear: () => {},
    // `process.stdout` writes through this, so that whatever quietens the console quietens it too.
    write: (text: unknown, isError?: boolean) => output.write(`${text}`, !!isError),
  });
}
