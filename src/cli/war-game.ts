import { code, codes } from '#lib/cards/notation.ts';
import type { WarInput } from '#lib/games/war/input.ts';
import { newGame } from '#lib/games/war/new-game.ts';
import { count, top } from '#lib/games/war/pile-extras.ts';
import { play } from '#lib/games/war/play.ts';
import * as report from '#lib/games/war/report.ts';
import { type Player, STANDARD_RULES } from '#lib/games/war/rules.ts';
import type { War } from '#lib/games/war/war.ts';
import type { Output } from './output.ts';

interface Round {
  readonly cards: string[];
  readonly counts: number[];
  readonly war: boolean;
  winner: number | null;
}

/** One game of War, round by round. */
export function warGame(input: WarInput): Output {
  const { seed, aces = STANDARD_RULES.aces } = input;
  const game = newGame(input);
  game.shuffle();
  const deck = input.hands ? null : codes(game.deck);
  game.deal();
  const hands = game.hands.map(codes);
  const rounds: Round[] = [];
  const lines = [`Seed ${seed}, aces ${aces}`, report.dealt(game)];
  const result = play(game, (moment) => {
    lines.push(report[moment](game));
    if (moment === 'revealed') rounds.push(openRound(game));
    if (moment === 'collecting') rounds[rounds.length - 1].winner = numbered(game.leader);
  });
  lines.push(report[result](game));
  const end = { winner: numbered(game.winner), left: game.hands.map(count), pot: count(game.pot) };
  return { data: { seed, aces, deck, hands, rounds, result, ...end }, lines };
}

function openRound(game: War): Round {
  return {
    cards: game.upturned.map((pile) => code(top(pile))),
    counts: game.hands.map((hand) => count(hand) + 1),
    war: game.isTie(),
    winner: null,
  };
}

function numbered(player: Player | null): number | null {
  return player === null ? null : player + 1;
}
