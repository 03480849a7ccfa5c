import type { Play, Summary } from './given.ts';

export function summarise(play: Play, games: number): Summary {
  const lengths: number[] = [];
  // Play the games, and then work out the three figures.
  return { mean: 0, median: 0, endless: 0 };
}
