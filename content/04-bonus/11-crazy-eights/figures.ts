import { match } from './matches.ts';
import { hasty, patient } from './programs/game/strategies.ts';

export const games = 2000;

/** Player one's share of the games that somebody wins. */
function share(wins: Record<string, number>): number {
  return wins['Player one'] / (games - wins.Nobody);
}

const even = match(games, hasty, hasty);

export const shares = {
  hasty: share(even),
  patient: share(match(games, patient, hasty)),
  blocked: even.Nobody / games,
};
