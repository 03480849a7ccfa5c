/** Options are known by their labels, so that an answer outlives a change in their order. */
export interface SavedPrediction {
  /** The answer now on show, if there is one. */
  readonly chosen?: string;
  /** The first answer ever given, which trying again leaves alone. */
  readonly first?: string;
}

export function readSavedPrediction(saved: unknown): SavedPrediction {
  const { chosen, first } = Object(saved);
  const text = (value: unknown): string | undefined =>
    typeof value === 'string' ? value : undefined;
  return { chosen: text(chosen), first: text(first) };
}
