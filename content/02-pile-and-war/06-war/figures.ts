import { newGame } from '#lib/games/war/new-game.ts';
import { count } from '#lib/games/war/pile-extras.ts';
import { play } from '#lib/games/war/play.ts';

export const games = 200;

function endsInAWar(seed: number): boolean {
  const game = newGame({ seed });
  game.shuffle();
  game.deal();
  play(game, () => {}, Infinity);
  return count(game.pot) > 0;
}

const seeds = Array.from({ length: games }, (_, index) => index + 1);

export const endingInAWar = seeds.filter(endsInAWar).length;
