import { counted } from '#lib/cards/notation.ts';
import type { WarInput } from '#lib/games/war/input.ts';
import { STANDARD_RULES } from '#lib/games/war/rules.ts';
import { statistics } from '#lib/games/war/statistics.ts';
import { InputError } from '#lib/text/input-error.ts';
import type { Output } from './output.ts';

/** Many games of War, summed up. */
export function warStatistics(first: WarInput, games: number): Output {
  const { seed, aces = STANDARD_RULES.aces } = first;
  const lastSeed = seed + (games - 1);
  if (!Number.isSafeInteger(lastSeed)) {
    throw new InputError(
      `${games} games from seed ${seed} would pass the largest seed, ${Number.MAX_SAFE_INTEGER}.`,
    );
  }
  const data = statistics(first, games);
  const { total, median, min, max } = data.rounds;
  const lines = [
    `${counted(games, 'game')}, seeds ${seed} to ${lastSeed}, aces ${aces}`,
    `Player one wins: ${data.wins[0]}`,
    `Player two wins: ${data.wins[1]}`,
    `Draws: ${data.draws}`,
    `Endless: ${data.endless}`,
    median === null
      ? 'Rounds: no game ended'
      : `Rounds: ${total} in all, median ${median}, shortest ${min}, longest ${max}`,
  ];
  return { data, lines };
}
