/** Plays the game of a seed: its rounds, or null if it is endless. */
export type Play = (seed: number) => number | null;

export interface Summary {
  mean: number;
  median: number;
  endless: number;
}
