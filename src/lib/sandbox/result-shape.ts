import * as v from 'valibot';
import { count } from '#lib/progress/schemas.ts';
import type { Constant } from '#lib/trace/format.ts';
import type { RunResult } from '#lib/trace/record/run.ts';

/** For lists that grow with the run: `v.array` would copy them, and wrap each item. */
const many = <Item>(isItem: (item: unknown) => boolean): v.GenericSchema<readonly Item[]> =>
  v.custom((list) => Array.isArray(list) && list.every(isItem));

const [text, flag] = [v.string(), v.boolean()];
const [maybeText, maybeCount] = [v.nullable(text), v.nullable(count)];
const texts = many<string>((item) => typeof item === 'string');
const described = v.nullable(v.object({ text }));

const state = v.object({
  ...{ id: text, name: text, parent: maybeText, initial: flag, final: flag },
  ...{ description: text, entry: texts, invokes: v.optional(texts) },
  type: v.optional(v.picklist(['parallel', 'history'])),
});
const edge = v.object({
  from: maybeText,
  to: maybeText,
  event: text,
  guard: maybeText,
  kind: v.optional(v.picklist(['delay', 'actor', 'forbidden'])),
});
const kind = v.picklist(['object', 'array', 'map', 'set', 'function', 'class', 'opaque']);

const asked = v.object({
  ...{ step: count, line: count, at: count },
  ...{ choices: texts, preset: text, refusal: maybeText },
});
const terminal = v.object({
  ...{ growths: many<number>(Number.isInteger), isLineOpen: flag },
  ...{ asked: v.array(asked), exitCode: maybeCount },
});

const summary = v.object({
  steps: count,
  output: texts,
  terminal,
  error: v.nullable(v.object({ name: text, message: text, file: maybeText, line: maybeCount })),
  stopped: v.nullable(v.picklist(['steps', 'memory', 'output', 'input', 'delays'])),
  constants: many<Constant>((item) => typeof item !== 'object' || v.is(described, item)),
  keys: texts,
  types: v.array(v.object({ kind, name: text, ancestors: texts })),
  chart: v.nullable(
    v.object({ states: v.array(state), edges: v.array(edge), root: v.optional(state) }),
  ),
  configurations: v.array(texts),
  calls: v.optional(
    v.array(v.object({ first: count, end: count, value: v.number(), text, threw: flag })),
  ),
});

const answers = v.array(v.array(v.object({ text, truthy: flag, failed: flag })));
const evaluation = v.object({
  ...{ step: count, site: count, part: count, steps: count, time: count },
  ...{ text, object: maybeCount },
});

type Result = Omit<RunResult, 'tables'>;

const RESULT: v.GenericSchema<unknown, Result> = v.object({
  summary,
  probe: v.nullable(v.object({ answers, spoiltBy: maybeCount })),
  parts: v.nullable(v.array(evaluation)),
  returned: maybeText,
  disturbed: flag,
});

/** What comes back from a worker is data that the program could have meddled with. */
export function isResult(value: unknown): value is Result {
  return v.is(RESULT, value);
}
