import type { Failure, Report, Shown } from '#lib/notebook/harness/report.ts';

const LONGEST_TEXT = 600;
const LONGEST_GIVEN = 5000;
const MOST_ROWS = 13;
const LONGEST_ROW = 104;

const areTexts = (...values: unknown[]): boolean =>
  values.every((text) => typeof text === 'string');

function readText(text: string | undefined, longest = LONGEST_TEXT): string | undefined {
  if (text === undefined) return undefined;
  if (!areTexts(text)) throw new TypeError();
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

function readShown(shown: Shown | undefined): Shown | undefined {
  if (!shown) return undefined;
  const { text, rows } = shown;
  const isDrawable =
    rows &&
    rows.length <= MOST_ROWS &&
    rows.every((row) => row.length <= LONGEST_ROW) &&
    areTexts(...rows.flat());
  return { text: readText(text) ?? '', ...(isDrawable && { rows }) };
}

function readFailure(failure: Failure): Failure {
  const { kind, message, deal, table } = failure;
  const names = table.flatMap(({ name, className }) => [name, className]);
  if (!areTexts(kind, message, deal ?? '', ...names)) throw new TypeError();
  return {
    kind,
    message,
    deal,
    table,
    given: readText(failure.given, LONGEST_GIVEN),
    expected: readShown(failure.expected),
    actual: readShown(failure.actual),
    difference: readText(failure.difference),
    cause: readText(failure.cause),
  };
}

/** A report comes from the worker that the answer ran in. Throws if its shape is wrong. */
export function readReport(value: unknown): Report {
  const { failure, site, behaviour } = value as Report;
  if (!Number.isInteger(site) || !areTexts(behaviour)) throw new TypeError();
  return { failure: failure === null ? null : readFailure(failure), site, behaviour };
}
