import { views } from '#lib/debugger/plugged.ts';
import { shortText } from '#lib/debugger/views/value-text.ts';
import { Ref, type Value, valueText } from '#lib/trace/query/values.ts';
import type { Reading } from './reading.ts';
import { code } from './code-in-sentences.ts';

/** A value in a few characters, as it was at a step. */
export function valueAt(reading: Reading, value: Value, step: number): string {
  const { recording } = reading;
  const at = Math.min(step, recording.lastStep);
  const time = recording.timeOf(at);
  if (!(value instanceof Ref)) return shortText(recording, value, time);
  const words = views.wordsFor?.(reading, value, at);
  return words ?? views.faceOf?.(recording, value, time)?.text ?? valueText(value);
}

/** As `valueAt`, with the place that it has on the table. */
export function placedValueAt(reading: Reading, value: Value, step: number): string {
  const place = reading.run.exhibit.setup?.table && views.table?.placeOf(reading.run, value, step);
  return place ? `${valueText(value)} (${place})` : valueAt(reading, value, step);
}

/** A value within a sentence: code, unless it is already words. */
export function spoken(text: string): string {
  return text.startsWith('a ') ? text : code(text);
}
