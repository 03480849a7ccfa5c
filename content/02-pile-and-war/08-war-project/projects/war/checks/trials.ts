import {
  anyCard,
  expectEqual,
  expectTrue,
  type Input,
  mapped,
} from 'faceup/card-tests';
import { expectLines, printedBy } from 'faceup/project';
import { Card } from '../given/card.ts';
import { seeded } from '../given/pick.ts';
import { newGame, newPile } from '../model/main.ts';
import type { Operations } from './expected-pile.ts';
import { traceOf } from './expected.ts';

export const given = ({
  rank,
  suit,
}: Pick<Card, 'rank' | 'suit'>): Card => new Card(rank, suit);

export const anyGivenCard = (): Input<Card> => mapped(anyCard(), given);

export function pileOf(
  cards: Pick<Card, 'rank' | 'suit'>[],
): Operations {
  const pile = newPile();
  expectTrue(typeof pile === 'object', 'newPile returned no object.');
  for (const card of cards) pile.putAtBottom(given(card));
  return pile;
}

export interface Rules {
  readonly stake?: number;
  readonly rounds?: number;
  /** The game is left before its first tie. */
  readonly isPeaceful?: boolean;
}

const SEED = 7;
const ENDS = / wins$|^Draw$/;

export function playOut(
  dealt: Pick<Card, 'rank' | 'suit'>[][],
  { stake = 2, rounds = 30, isPeaceful = false }: Rules = {},
): void {
  const hands = dealt.map((hand) => hand.map(given));
  const trace = traceOf(hands, SEED, stake, rounds);
  const game = newGame(hands, seeded(SEED), stake);
  expectTrue(typeof game === 'object', 'newGame returned no object.');
  expectEqual('isOver(), before the first round', game.isOver(), false);
  for (const [at, expected] of trace.entries()) {
    if (isPeaceful && expected[2].startsWith('Pot')) return;
    const round = `round ${at + 1}${stake === 2 ? '' : ` at a stake of ${stake}`}`;
    const lines = printedBy(() => game.playRound());
    expectLines(round, lines, expected);
    const isOver = ENDS.test(expected.at(-1)!);
    expectEqual(`isOver(), after ${round}`, game.isOver(), isOver);
  }
}
