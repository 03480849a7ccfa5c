import { expectEqual, expectTrue } from 'faceup/tests';
import type { Face } from '../given/view.ts';
import { newGame } from '../model/main.ts';
import { expectPiles, textsOf } from './compare.ts';
import { CELL, Expected, WASTE, write } from './expected.ts';
import { make, type Move, movesFor, movesOnto } from './games.ts';

type Game = ReturnType<typeof newGame>;

export function dealt(deck: readonly Face[]): Game {
  const game = newGame(deck.map((face) => ({ ...face })));
  expectTrue(typeof game === 'object', 'newGame returned no object.');
  return game;
}

export function expectLayout(
  game: Game,
  expected: Expected,
  when: string,
): void {
  expectPiles(textsOf(game.layout(), 'layout()'), expected, when);
}

function wordCall(
  { piles }: Expected,
  call: string,
  [from, to]: Move,
): string {
  const held = [...new Set([from, to])].map(
    (pile) => `pile ${pile} was ${write(piles[pile])}`,
  );
  return `${call}, when ${held.join(' and ')}`;
}

function expectRefusals(
  game: Game,
  expected: Expected,
  lastTarget: number,
): void {
  for (const [from, to] of movesOnto(lastTarget)) {
    if (expected.count(from, to) > 0) continue;
    const result = game.move(from, to);
    if (result === false) continue;
    expectEqual(
      wordCall(expected, `move(${from}, ${to})`, [from, to]),
      result,
      false,
    );
  }
  for (
    let pile = 0;
    lastTarget > WASTE && pile <= Math.max(lastTarget, CELL - 1);
    pile++
  ) {
    const result = !expected.canTurn(pile) && game.turn(pile);
    if (result === false) continue;
    expectEqual(
      wordCall(expected, `turn(${pile})`, [pile, pile]),
      result,
      false,
    );
  }
  expectLayout(game, expected, 'after some moves that were refused');
}

export interface Plan {
  /** Moves are made onto the piles up to this one. */
  readonly lastTarget: number;
  /** So many chosen by chance, or these very ones. */
  readonly moves: number | readonly Move[];
  readonly isKeen?: boolean;
  /** After every so many moves, all that are not allowed are tried. */
  readonly refusesEvery?: number;
}

export function playOut(deck: readonly Face[], plan: Plan): void {
  const {
    lastTarget,
    moves,
    isKeen = false,
    refusesEvery = Infinity,
  } = plan;
  const [game, expected] = [dealt(deck), new Expected(deck)];
  const script =
    typeof moves === 'number'
      ? movesFor(deck, lastTarget, moves, isKeen)
      : moves;
  for (const [at, move] of script.entries()) {
    const [from, to] = move;
    const call = wordCall(
      expected,
      from === to ? `turn(${from})` : `move(${from}, ${to})`,
      move,
    );
    make(expected, move);
    expectEqual(
      call,
      from === to ? game.turn(from) : game.move(from, to),
      true,
    );
    expectLayout(game, expected, `after ${call}`);
    if (lastTarget > WASTE)
      expectEqual(
        `isWon(), after ${call}`,
        game.isWon(),
        expected.isWon(),
      );
    if ((at + 1) % refusesEvery === 0)
      expectRefusals(game, expected, lastTarget);
  }
}
