import type { Play, Summary } from './given.ts';

export function summarise(play: Play, games: number): Summary {
  const lengths: number[] = [];
  for (let seed = 1; seed <= games; seed++) {
    const length = play(seed);
    if (length !== null) lengths.push(length);
  }
  lengths.sort((a, b) => a - b);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const middle = (lengths.length - 1) / 2;
  const below = lengths[Math.floor(middle)];
  const above = lengths[Math.ceil(middle)];
  return {
    mean: total / lengths.length,
    median: (below + above) / 2,
    endless: games - lengths.length,
  };
}
