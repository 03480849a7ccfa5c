import { labelOf } from '#lib/diagrams/shapes/scene/labels.ts';
import type { Stage } from '#lib/diagrams/shapes/scene/stage.ts';
import { contentsOf } from '#lib/diagrams/shapes/survey/past.ts';
import { shorten } from '#lib/diagrams/text.ts';
import type { Ref, Value } from '#lib/trace/query/values.ts';
import { sizeFor } from './pieces.ts';

const NARROWEST_SLOT = 36;
const SAMPLED = 48;

/** Wide enough for what the collections ever hold, so that slots stay put as they are written. */
export function slotWidth({ sight }: Stage, holders: readonly Ref[]): number {
  const all = [...new Set(holders.flatMap((holder) => contentsOf(sight.survey.past, holder)))];
  const sample =
    all.length > SAMPLED ? [...all.slice(0, SAMPLED / 2), ...all.slice(-SAMPLED / 2)] : all;
  return Math.max(NARROWEST_SLOT, ...sample.map((value) => sizeFor(labelOf(sight, value)).width));
}

/** A dictionary's keys are written as fields are, without quotes. */
export function keyCaption({ sight }: Stage, holder: Ref, key: Value): string {
  return holder.type.kind === 'object' ? shorten(`${key}`, 12) : labelOf(sight, key).text;
}
