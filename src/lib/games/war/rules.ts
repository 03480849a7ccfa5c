import { ACE, type Card, KING } from '#lib/cards/card.ts';
import { fisherYates, type Shuffle } from '#lib/cards/shuffles.ts';

export type Aces = 'high' | 'low';

/** Player one is 0 and player two is 1. */
export type Player = 0 | 1;

export interface Rules {
  readonly aces: Aces;
  /** How many more cards each player adds to the pot after a tie. */
  readonly stake: number;
  /** The order in which a duel's two cards go under the hand. */
  readonly pickUp: 'loser first' | 'winner first' | 'shuffled';
  readonly shuffle: Shuffle;
}

export const STANDARD_RULES: Rules = {
  aces: 'high',
  stake: 2,
  pickUp: 'loser first',
  shuffle: fisherYates,
};

export function opponent(player: Player): Player {
  return player === 0 ? 1 : 0;
}

function strength(card: Card, aces: Aces): number {
  return card.rank === ACE && aces === 'high' ? KING + 1 : card.rank;
}

export function higher(
  one: Card,
  two: Card,
  aces: Aces,
): Player | null {
  const lead = strength(one, aces) - strength(two, aces);
  if (lead > 0) return 0;
  if (lead < 0) return 1;
  return null;
}
