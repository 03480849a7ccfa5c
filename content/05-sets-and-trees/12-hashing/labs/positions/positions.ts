import { Card } from '#lib/cards/card.ts';
import { position } from '#lib/cards/notation.ts';
import { ordersOf } from '#lib/cards/orders.ts';
import { fisherYates } from '#lib/cards/shuffles.ts';
import { newGame } from '#lib/games/war/new-game.ts';
import { playRound } from '#lib/games/war/play.ts';
import { boundedPicker } from '#lib/random/pickers.ts';

// Kept apart, so that a position has one field and is drawn as its key.
const HANDS = new WeakMap<Position, Card[][]>();

export class Position {
  static comparisons = 0;
  readonly key: string;

  constructor(hands: readonly Iterable<Card>[]) {
    HANDS.set(
      this,
      hands.map((hand) => [...hand]),
    );
    this.key = position(hands);
  }

  get hands(): Card[][] {
    return HANDS.get(this)!.map((hand) => [...hand]);
  }

  equals(other: Position): boolean {
    Position.comparisons++;
    return this.key === other.key;
  }
}

export function ofSixCards(count: number): Position[] {
  const six = [2, 3, 4, 5, 6, 7].map((rank) => new Card(rank, 'clubs'));
  const all = ordersOf(six).flatMap((order) =>
    [1, 2, 3, 4, 5].map((at) => [order.slice(0, at), order.slice(at)]),
  );
  fisherYates(all, boundedPicker(1));
  return all.slice(0, count).map((hands) => new Position(hands));
}

/** The positions before each round, going on to a new deal when a game ends. */
export function ofWholeGames(count: number): Position[] {
  const positions: Position[] = [];
  for (let seed = 1; positions.length < count; seed++) {
    const game = newGame({ seed });
    game.shuffle();
    game.deal();
    while (!game.someoneIsOut() && positions.length < count) {
      positions.push(new Position(game.hands));
      playRound(game, () => {});
    }
  }
  return positions;
}
