import { faceOf } from '#lib/debugger/plugged.ts';
import type { Recording } from '#lib/trace/query/recording.ts';
import { hasStatics } from '#lib/trace/query/statics.ts';
import { ABSENT, isCallable, Ref, type Value, valueText } from '#lib/trace/query/values.ts';

const LONGEST = 40;
const MOST_PARTS = 8;

export function cut(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1).toWellFormed()}…` : text;
}

/** A string that is cut short keeps its closing quote. */
export function cutValue(text: string, longest: number): string {
  return text.length > longest && text.startsWith('"')
    ? `${cut(text, longest - 1)}"`
    : cut(text, longest);
}

/** A value in a few characters: its face, `Pile #2`, `"clubs"`. */
export function shortText(recording: Recording, value: Value, time: number): string {
  return faceOf(recording, value, time)?.text ?? cutValue(valueText(value), LONGEST);
}

/** A glimpse of what an object holds: `[1, 2, 3]`, `{x: 1}`. Empty for any other value. */
export function preview(recording: Recording, value: Value, time: number): string {
  if (!(value instanceof Ref) || value.type.kind === 'opaque') return '';
  if (isCallable(value) && !hasStatics(recording, value, time)) return '';
  const { heap } = recording;
  const { kind } = value.type;
  const short = (part: Value): string =>
    part === ABSENT ? '<empty>' : shortText(recording, part, time);
  if (faceOf(recording, value, time)) return short(value);
  const list = (parts: string[], count: number): string =>
    [
      ...parts,
      ...(count > MOST_PARTS ? [`… ${(count - MOST_PARTS).toLocaleString('en')} more`] : []),
    ].join(', ');
  if (kind === 'object' || isCallable(value)) {
    const fields = heap.fields(value, time);
    const parts = fields
      .slice(0, MOST_PARTS)
      .map((field) => `${field.name}: ${short(field.value)}`);
    return heap.summary(value, time) ?? `{${list(parts, fields.length)}}`;
  }
  const parts = heap
    .entries(value, time, 0, MOST_PARTS)
    .map((entry) => (kind === 'map' ? `${short(entry.key)} → ` : '') + short(entry.value));
  const inside = list(parts, heap.size(value, time));
  return kind === 'array' ? `[${inside}]` : `{${inside}}`;
}
