import type { Chart } from '#lib/trace/chart.ts';
import type { Summary } from '#lib/trace/format.ts';
import type { Evaluation } from '#lib/trace/parts.ts';
import type { RunResult } from '#lib/trace/record/run.ts';

type Check = (value: unknown) => boolean;

const typed =
  (type: string): Check =>
  (value) =>
    typeof value === type;
const [text, flag] = [typed('string'), typed('boolean')];
const count: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const oneOf =
  (...choices: string[]): Check =>
  (value) =>
    choices.includes(value as string);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const shaped =
  <Shape>(checks: Record<keyof Shape, Check>): Check =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries<Check>(checks).every(([key, check]) => check(Reflect.get(value, key)));

const [maybeText, described] = [orNull(text), shaped({ text })];

const chart = shaped<Chart>({
  states: listOf(
    shaped({
      ...{ id: text, name: text, parent: maybeText, initial: flag, final: flag },
      ...{ description: text, entry: listOf(text) },
    }),
  ),
  edges: listOf(shaped({ from: maybeText, to: maybeText, event: text, guard: maybeText })),
});

const kind = oneOf('object', 'array', 'map', 'set', 'function', 'class', 'opaque');

const summary = shaped<Summary>({
  steps: count,
  output: listOf(text),
  error: orNull(shaped({ name: text, message: text, file: maybeText, line: orNull(count) })),
  stopped: orNull(oneOf('steps', 'memory', 'output')),
  constants: listOf((value) => typeof value !== 'object' || value === null || described(value)),
  keys: listOf(text),
  types: listOf(shaped({ kind, name: text, ancestors: listOf(text) })),
  chart: orNull(chart),
  configurations: listOf(listOf(text)),
});

const answers = listOf(listOf(shaped({ text, truthy: flag, failed: flag })));

const evaluation = shaped<Evaluation>({
  ...{ step: count, site: count, part: count, steps: count, time: count },
  ...{ text, object: orNull(count) },
});

type Result = Omit<RunResult, 'tables'>;

const result = shaped<Result>({
  summary,
  probe: orNull(shaped({ answers, spoiltBy: orNull(count) })),
  parts: orNull(listOf(evaluation)),
  returned: maybeText,
  disturbed: flag,
});

/** What comes back from a worker is data that the program could have meddled with. */
export function isResult(value: unknown): value is Result {
  return result(value);
}
