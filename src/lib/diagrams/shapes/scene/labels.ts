import { entriesOf } from '#lib/diagrams/shapes/survey/family.ts';
import { isCollection, isVacant } from '#lib/diagrams/shapes/survey/past.ts';
import { shorten } from '#lib/diagrams/text.ts';
import { briefText } from '#lib/diagrams/values.ts';
import type { Field } from '#lib/trace/query/heap.ts';
import { ABSENT, Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import type { Sight } from './sight.ts';

/** What stands for a value in a node or a slot. */
export interface Label {
  readonly text: string;
  /** A node's other fields: `height 2`. */
  readonly details: readonly string[];
  readonly colour?: string;
  /** In full, for the text twin. */
  readonly spoken: string;
  /** The fields that it was read from. */
  readonly fields: readonly Field[];
}

const LONGEST_TEXT = 12;
const LONGEST_DETAIL = 16;
const MOST_DETAILS = 2;

export function labelOf(sight: Sight, value: Value): Label {
  const { survey, recording, time } = sight;
  const family = survey.familyOf(value);
  const face = sight.view.faceOf(value, time);
  if (face || !(value instanceof Ref) || !(family || survey.isRecord(value))) {
    return plainLabel(sight, value);
  }
  const own = family ? recording.heap.fields(value, time) : [];
  const fields = family
    ? family.payload.flatMap((name) => own.filter((field) => field.name === name))
    : entriesOf(recording, value, time).map((entry) => ({ ...entry, name: `${entry.key}` }));
  // A flag is known by its name, and only while it is set. A node may have nothing else.
  const main = fields.find((field) => typeof field.value !== 'boolean');
  const flags = fields.filter((field) => field.value === true).map(({ name }) => name);
  const isWrapper = main && !survey.familyOf(main.value);
  const first = main && (isWrapper ? labelOf(sight, main.value) : plainLabel(sight, main.value));
  const rest = fields
    .filter((field) => field !== main && typeof field.value !== 'boolean' && !isVacant(field.value))
    .map((field) => {
      const { text } = plainLabel(sight, field.value);
      return isCollection(value) ? text : `${field.name} ${text}`;
    });
  const details = [...(first?.details ?? []), ...rest, ...flags];
  const text = first?.text ?? (flags.length > 0 ? '✓' : '');
  const shown = details.slice(0, MOST_DETAILS).map((detail) => shorten(detail, LONGEST_DETAIL));
  if (details.length > MOST_DETAILS) shown.push(`${shown.pop()} …`);
  const aside = [...rest, ...flags].join(', ');
  return {
    text,
    details: shown,
    colour: first?.colour,
    spoken: `${first?.spoken ?? valueText(value)}${aside && ` (${aside})`}`,
    fields: [...fields, ...(first?.fields ?? [])],
  };
}

export function plainLabel({ view, time }: Sight, value: Value): Label {
  const face = view.faceOf(value, time);
  const isLong = typeof value === 'number' && !Number.isInteger(value) && `${value}`.length > 7;
  const brief = isLong ? roughly(value) : briefText(value, face);
  return {
    text: value === ABSENT ? '' : shorten(brief, LONGEST_TEXT),
    details: [],
    colour: face?.colour,
    spoken: face?.spoken ?? shorten(valueText(value), 200),
    fields: [],
  };
}

function roughly(number: number): string {
  if (!Number.isFinite(number)) return number > 0 ? '∞' : '-∞';
  return `${Number(number.toPrecision(4))}…`;
}
