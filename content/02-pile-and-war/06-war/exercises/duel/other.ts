import type { Pile } from '#lib/games/war/pile.ts';

export function duel(one: Pile, two: Pile): 'one' | 'two' | 'tie' {
  const [a, b] = [one, two].map(([top]) => (top.rank + 11) % 13);
  if (a === b) return 'tie';
  const [winner, loser] = a > b ? [one, two] : [two, one];
  for (const hand of [loser, winner])
    winner.putAtBottom(hand.takeTop());
  return winner === one ? 'one' : 'two';
}
