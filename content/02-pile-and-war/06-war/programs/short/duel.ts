import type { Pile } from '#lib/games/war/pile.ts';
import { moveUnder, top } from '#lib/games/war/pile-extras.ts';
import { higher, opponent } from '#lib/games/war/rules.ts';

export function duel(one: Pile, two: Pile): 'one' | 'two' | 'tie' {
  const hands = [one, two];
  const winner = higher(top(one), top(two), 'high');
  if (winner === null) return 'tie';
  moveUnder(hands[opponent(winner)], hands[winner]);
  moveUnder(hands[winner], hands[winner]);
  return winner === 0 ? 'one' : 'two';
}
