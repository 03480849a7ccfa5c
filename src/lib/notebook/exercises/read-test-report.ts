import * as v from 'valibot';
import type { Report } from '#lib/notebook/harness/test-report.ts';
import { ifSound } from '#lib/progress/schemas.ts';

const LONGEST_TEXT = 600;
const LONGEST_GIVEN = 5000;
const MOST_ROWS = 13;
const LONGEST_ROW = 104;

const text = v.string();
const integer = v.custom<number>(Number.isInteger);
const cutTo = (longest: number): v.GenericSchema<string> =>
  v.pipe(
    text,
    v.transform((all) => (all.length > longest ? `${all.slice(0, longest)}…` : all)),
  );

const row = v.pipe(v.array(text), v.maxLength(LONGEST_ROW));
const shown = v.object({
  text: v.optional(cutTo(LONGEST_TEXT), ''),
  rows: ifSound(v.pipe(v.array(row), v.maxLength(MOST_ROWS))),
});

const failure = v.object({
  kind: v.picklist(['wrong', 'threw', 'endless', 'stopped', 'unmet']),
  message: text,
  deal: v.nullable(text),
  table: v.array(v.object({ name: text, className: text })),
  given: v.optional(cutTo(LONGEST_GIVEN)),
  expected: v.optional(shown),
  actual: v.optional(shown),
  difference: v.optional(cutTo(LONGEST_TEXT)),
  cause: v.optional(cutTo(LONGEST_TEXT)),
  luck: v.optional(integer),
  isFluke: v.optional(v.boolean()),
});

const REPORT = v.object({
  failure: v.nullable(failure),
  site: integer,
  behaviour: text,
  steps: v.optional(integer),
  line: v.optional(integer),
});

/** A report comes from the worker that the answer ran in. Throws if its shape is wrong. */
export function readReport(value: unknown): Report {
  return v.parse(REPORT, value);
}
