import { statistics } from '#lib/games/war/statistics.ts';

export function main(games: number): void {
  statistics({ seed: 1 }, games);
}
