import * as v from 'valibot';
import { ifSound } from '#lib/progress/schemas.ts';

const SAVED_PREDICTION = v.object({
  /** The answer now on show, if there is one. */
  chosen: ifSound(v.string()),
  /** The first answer ever given, which trying again leaves alone. */
  first: ifSound(v.string()),
});

/** Options are known by their labels, so that an answer outlives a change in their order. */
export type SavedPrediction = Readonly<v.InferOutput<typeof SAVED_PREDICTION>>;

export function readSavedPrediction(saved: unknown): SavedPrediction {
  return v.parse(SAVED_PREDICTION, Object(saved));
}
