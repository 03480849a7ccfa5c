import type { Game } from '../../game.ts';

export function roundsUntilRepeat(game: Game): number | null {
  const now = (): string =>
    JSON.stringify(game.hands.map((hand) => [...hand]));
  let history = [now()];
  for (let round = 1; !game.isOver(); round++) {
    if (game.playRound()) history = [];
    if (history.includes(now())) return round;
    history.push(now());
  }
  return null;
}
