// @unrecorded
import { Random } from 'faceup/random';
import { shuffledDeck } from '../given/deck.ts';
import type { Face } from '../given/view.ts';
import {
  CELL,
  COLUMNS,
  Expected,
  FOUNDATIONS,
  STOCK,
  WASTE,
} from './expected.ts';

/** From a pile to itself stands for turning its top card. */
export type Move = readonly [from: number, to: number];

export const EVERY_COLUMN = [...Array(CELL - COLUMNS).keys()].map(
  (at) => COLUMNS + at,
);

/** Each column has its low cards on top, so the game can be won. */
export function kindDeck(deck: readonly Face[]): Face[] {
  const left = [...deck];
  const columns = [1, 2, 3, 4, 5, 6, 7].map((size) =>
    left.splice(-size).sort((a, b) => a.rank - b.rank),
  );
  return [...left, ...columns.reverse().flat()];
}

export function movesOnto(lastTarget: number): Move[] {
  const piles = [...Array(Math.max(lastTarget + 1, CELL)).keys()];
  return piles.flatMap((from) =>
    piles.slice(0, lastTarget + 1).map((to): Move => [from, to]),
  );
}

export function make(game: Expected, [from, to]: Move): boolean {
  return from === to ? game.turn(from) : game.move(from, to);
}

/** Allowed moves onto the piles up to `lastTarget`. With `isKeen`, they head for a win. */
export function movesFor(
  deck: readonly Face[],
  lastTarget: number,
  count: number,
  isKeen: boolean,
): Move[] {
  const [game, random, all] = [
    new Expected(deck),
    new Random(count),
    movesOnto(lastTarget),
  ];
  const isHome = (pile: number): boolean =>
    pile >= FOUNDATIONS && pile < COLUMNS;
  const weightOf = ([from, to]: Move): number => {
    if (from === to) return game.canTurn(from) ? 20 : 0;
    if (game.count(from, to) === 0) return 0;
    if (to === STOCK || to === WASTE) return 6;
    if (isHome(from)) return isKeen ? 0 : 1;
    if (isHome(to)) return isKeen ? 600 : 1;
    return from === WASTE && to !== CELL ? 30 : 3;
  };
  const turns = lastTarget > WASTE ? EVERY_COLUMN : [];
  const choices = [
    ...all.filter(([from, to]) => from !== to),
    ...turns.map((pile): Move => [pile, pile]),
  ];
  const moves: Move[] = [];
  while (moves.length < count && !game.isWon()) {
    const lots = choices.flatMap((move) =>
      Array<Move>(weightOf(move)).fill(move),
    );
    if (lots.length === 0) break;
    moves.push(lots[random.nextInt(lots.length)]);
    make(game, moves.at(-1)!);
  }
  return moves;
}

/** The clicks that make these moves, with stray ones in between. */
export function clicksFor(
  moves: readonly Move[],
  deck: readonly Face[],
  lastPile: number,
): number[] {
  const [game, random] = [new Expected(deck), new Random(moves.length)];
  return moves.flatMap((move) => {
    const [one, other] = [
      1 + random.nextInt(lastPile),
      random.nextInt(lastPile + 1),
    ];
    const isIdle = !game.canTurn(one) && game.count(one, other) === 0;
    const stray = game.piles[one].length > 0 ? [one, other] : [one];
    const [from, to] = move;
    make(game, move);
    const clicks =
      to <= WASTE ? [STOCK] : from === to ? [from] : [from, to];
    return isIdle && random.nextInt(2) === 0
      ? [...stray, ...clicks]
      : clicks;
  });
}

export function deckOf(seed: number, isKind: boolean): Face[] {
  return isKind ? kindDeck(shuffledDeck(seed)) : shuffledDeck(seed);
}
