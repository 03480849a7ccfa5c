import type { Play, Summary } from './given.ts';

export function summarise(play: Play, games: number): Summary {
  const results = Array.from({ length: games }, (_, n) =>
    play(games - n),
  );
  const ended = results.filter((result) => result !== null);
  const endless = results.length - ended.length;
  let mean = 0;
  for (const length of ended) mean += length / ended.length;
  let rest = ended.toSorted((a, b) => b - a);
  while (rest.length > 2) rest = rest.slice(1, -1);
  return { endless, median: (rest[0] + rest.at(-1)!) / 2, mean };
}
