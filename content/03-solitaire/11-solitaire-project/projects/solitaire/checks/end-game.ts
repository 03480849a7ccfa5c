// @unrecorded
import { shuffledDeck } from '../given/deck.ts';
import {
  COLUMNS,
  Expected,
  FOUNDATIONS,
  STOCK,
  WASTE,
} from './expected.ts';
import {
  EVERY_COLUMN,
  kindDeck,
  make,
  type Move,
  movesOnto,
} from './games.ts';

/** The columns hold the low cards, and the stock gives the rest in order. */
export const EASY_DECK = kindDeck(
  shuffledDeck(8).sort((a, b) => b.rank - a.rank),
);

const DRAW: Move = [STOCK, WASTE];

/** Wins with the easy deck. The last card goes round once more, alone, and then to `last`. */
export function winningMoves(last: number = FOUNDATIONS): Move[] {
  const game = new Expected(EASY_DECK);
  const choices: Move[] = [
    ...EVERY_COLUMN.map((pile): Move => [pile, pile]),
    ...movesOnto(COLUMNS - 1).filter(
      ([from, to]) =>
        to >= FOUNDATIONS && (from === WASTE || from >= COLUMNS),
    ),
    DRAW,
  ];
  const moves: Move[] = [];
  while (!game.isWon())
    moves.push(choices.find((move) => make(game, move))!);
  moves.splice(-1, 0, [WASTE, STOCK], DRAW);
  const [, home] = moves.at(-1)!;
  const swapped = (pile: number): number =>
    pile === home ? last : pile === last ? home : pile;
  return moves.map(([from, to]) => [from, swapped(to)]);
}

/** After a win, a king visits every column, and goes back up. */
export function kingsTour(): Move[] {
  const stops = [FOUNDATIONS, ...EVERY_COLUMN, FOUNDATIONS];
  return stops.slice(1).map((to, at) => [stops[at], to]);
}
